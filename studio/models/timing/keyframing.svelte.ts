import { InputError, validate, within } from "../../../engine/input/index.ts";
import {
  AT_REST,
  editCue,
  keysOf,
  MOST_KEYS,
  showsImage,
  TRACKS,
  VALUE_SCHEMAS,
  withKeys,
  type Clip,
  type Key,
  type Keyframes,
  type Target,
  type Track,
} from "../../../engine/timeline/index.ts";
import { phase, valuesAt } from "../../../engine/view/index.ts";
import type { Player } from "../../playback/player.ts";
import type { Inspection } from "../debugging/inspection.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Retiming } from "./retiming.svelte.ts";

interface Parts {
  readonly inspection: Inspection;
  readonly now: Now;
  readonly player: Player;
  readonly retiming: Retiming;
}

export interface PickedKey {
  readonly track: Track;
  readonly index: number;
  readonly key: Key;
}

/** For a marker that gets keyframes. */
const FIRST_DURATION = 400;
/** Four decimals tell apart the milliseconds of a clip of ten seconds, and still read well in a file. */
const STEPS = 10_000;

const rounded = (number: number): number => Math.round(number * STEPS) / STEPS;

/** Edits the keyframes of the cue in hand. Each edit is one step of the retiming's history. */
export class Keyframing {
  readonly keyframes: Keyframes | undefined = $derived.by(() => this.parts.retiming.clip?.cue.keyframes);
  /** Those that have keys. */
  readonly tracks: readonly Track[] = $derived(TRACKS.filter((track) => this.keysOf(track).length > 0));
  /** Those that show under the clip, which they do while it is being edited. */
  readonly open: readonly Track[] = $derived.by(() =>
    this.parts.inspection.tab === "Cue" && !this.parts.retiming.misses ? this.tracks : [],
  );
  readonly picked: PickedKey | undefined = $derived.by(() => {
    if (!this.chosen || this.chosen.cue !== this.parts.retiming.clip?.cue.name) return undefined;
    const { track, index } = this.chosen;
    const key = this.keysOf(track)[index];
    return key && { track, index, key };
  });

  private chosen: { cue: string; track: Track; index: number } | undefined = $state.raw();
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  keysOf(track: Track): readonly Key[] {
    return this.keyframes ? keysOf(this.keyframes, track) : [];
  }

  /** On the timeline. Under a staggered clip, the keys are those of its first cell. */
  timeOf({ at }: Key): number {
    return this.clip.start + at * this.clip.cue.duration;
  }

  /** Gives the cue keyframes, or another target for those it has. Without a target, takes them away. */
  target(on: Target | undefined, image?: string): void {
    const { clip } = this;
    const keyframes = on && { ...this.keyframes, on, image: showsImage(on) ? image : undefined };
    this.parts.retiming.editCue(clip, {
      keyframes: keyframes && withKeys(keyframes, "x", this.keysOf("x")),
      ...(on && clip.cue.duration === 0 && { duration: FIRST_DURATION }),
    });
  }

  /** Takes a key in hand, and brings the playhead to it. */
  pick(track: Track, index: number): void {
    const { clip, parts } = this;
    this.chosen = { cue: clip.cue.name, track, index };
    if (parts.now.loop && parts.now.playing) return;
    // A clip shows nothing at its very ends.
    const ms = Math.max(
      clip.start + 1,
      Math.min(this.timeOf(this.keysOf(track)[index]!), clip.start + clip.cue.duration - 1),
    );
    parts.player.pause();
    parts.player.seekTime(parts.now.turnIndex, ms);
    parts.retiming.pick(clip.event.seq, clip.cue.name);
  }

  /** Sets a key that changes nothing yet, and picks it. A track starts with a key at each end, so that it comes to rest. */
  add(track: Track, ms: number = this.parts.now.moment.ms): void {
    const at = this.partAt(ms);
    const isNew = this.keysOf(track).length === 0;
    const keys = isNew ? [0, 1].map((end) => ({ at: end, value: AT_REST[track] })) : [...this.keysOf(track)];
    if (!keys.some((key) => Math.abs(key.at - at) * this.clip.cue.duration <= 1)) {
      if (keys.length === MOST_KEYS) throw new InputError(`A track holds up to ${MOST_KEYS} keys.`);
      const value = valuesAt(this.keyframes!, at)[track];
      keys.push({ at, value: typeof value === "number" ? rounded(value) : value });
    }
    this.save(track, keys);
    const distances = this.keysOf(track).map((key) => Math.abs(key.at - at));
    this.pick(track, distances.indexOf(Math.min(...distances)));
  }

  /** The time for a key that is moved. It stays in its clip, and between its neighbours. */
  atFor({ track, index, key }: PickedKey, ms: number): number {
    const keys = this.keysOf(track);
    const gap = Math.max(1 / STEPS, 1 / this.clip.cue.duration);
    const [least, most] = [(keys[index - 1]?.at ?? -gap) + gap, (keys[index + 1]?.at ?? 1 + gap) - gap];
    return least > most ? key.at : rounded(Math.max(least, Math.min(this.partAt(ms), most)));
  }

  change(picked: PickedKey, change: Partial<Key>): void {
    this.save(picked.track, this.changed(picked, change));
  }

  move(picked: PickedKey, ms: number): void {
    this.change(picked, { at: this.atFor(picked, ms) });
    this.pick(picked.track, picked.index);
  }

  /** Throws an InputError for text that the track can't hold. */
  type(picked: PickedKey, text: string): void {
    const { track } = picked;
    const typed = track === "tint" || text === "" || Number.isNaN(Number(text)) ? text : Number(text);
    const schema: (typeof VALUE_SCHEMAS)[Track] = VALUE_SCHEMAS[track];
    this.change(picked, { value: within(`The key's ${track}`, () => validate(schema, typed)) });
  }

  /** Shows a change without saving it. With none, it takes the last back. */
  preview(picked: PickedKey, change?: Partial<Key>): void {
    const { now, retiming } = this.parts;
    if (!change) return retiming.preview(retiming.timings);
    const keyframes = withKeys(this.keyframes!, picked.track, this.changed(picked, change));
    retiming.preview(editCue(now.vocabulary, retiming.timings, this.clip, { keyframes }));
  }

  remove({ track, index }: PickedKey): void {
    this.save(track, this.keysOf(track).toSpliced(index, 1));
    this.chosen &&= { ...this.chosen, index: Math.max(0, index - 1) };
  }

  private get clip(): Clip {
    return this.parts.retiming.clip!;
  }

  private partAt(ms: number): number {
    const { start, cue } = this.clip;
    return rounded(phase(ms, start, start + Math.max(1, cue.duration)));
  }

  private changed({ track, index, key }: PickedKey, change: Partial<Key>): Key[] {
    const { at, value, easing = "linear" } = { ...key, ...change };
    return this.keysOf(track).with(index, { at, value, ...(easing !== "linear" && { easing }) });
  }

  private save(track: Track, keys: readonly Key[]): void {
    this.parts.retiming.editCue(this.clip, { keyframes: withKeys(this.keyframes!, track, keys) });
  }
}
