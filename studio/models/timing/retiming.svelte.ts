import type { Vocabulary } from "../../../engine/events/index.ts";
import {
  addCue,
  clearOverride,
  editCue,
  FALLBACK_CUE,
  parseCueSheet,
  removeCue,
  retime,
  shareOverride,
  sheetOf,
  sheetsOf,
  spinsOf,
  type Clip,
  type Cue,
  type CueSheet,
  type Scope,
  type SpinSpan,
  type Timing,
  type Timings,
} from "../../../engine/timeline/index.ts";
import type { Direction } from "../../playback/playback.ts";
import type { Player } from "../../playback/player.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Now } from "../now.svelte.ts";

export const FRAME_RATES = [24, 30, 60] as const;
const NEW_CUE = { name: "new cue", effect: "sparkle", lane: "Flourish", duration: 400, wait: false } as const;

interface Parts {
  readonly desk: Desk;
  readonly now: Now;
  readonly player: Player;
}

interface History {
  readonly past: readonly Timings[];
  readonly future: readonly Timings[];
}

interface Pick {
  readonly seq: number;
  readonly cue: string;
  /** Where the playhead was. */
  readonly at: number;
}

/** An animator's edits to the open replay's timings. They are kept in its header, and touch no event. */
export class Retiming {
  snap = $state(true);

  readonly spins: readonly SpinSpan[] = $derived.by(() => spinsOf(this.parts.now.turn, this.parts.now.timeline));
  readonly spin: SpinSpan | undefined = $derived.by(() =>
    this.spins.find(({ lastSeq }) => this.parts.now.seq <= lastSeq),
  );

  /**
   * The clip that was picked, until the playhead is moved to another event. Then that event's first. A cue whose
   * pattern has come to miss the event stays in hand, as a clip that the timeline lacks.
   */
  readonly clip: Clip | undefined = $derived.by(() => {
    const { playing, loop, seq, timeline, playback } = this.parts.now;
    const picked = this.picked && (playing || loop || this.picked.at === seq || this.keying) ? this.picked : undefined;
    const clips = timeline.clips.filter(({ event }) => event.seq === picked?.seq);
    if (!clips[0]) return timeline.clips.find(({ event }) => event.seq === seq);
    const cue = playback.sheet.cues.find(({ name }) => name === picked?.cue);
    if (!cue) return clips[0];
    return clips.find((clip) => clip.cue.name === cue.name) ?? { ...clips[0], cue, overridden: false };
  });

  /** Whether the cue in hand does not play on its event. */
  readonly misses: boolean = $derived.by(() => !!this.clip && !this.parts.now.timeline.clips.includes(this.clip));

  /** Keys are set at the playhead, so a clip that has some stays in hand from end to end, over any later events. */
  private readonly keying: boolean = $derived.by(() => {
    const { timeline, moment } = this.parts.now;
    const clip = timeline.clips.find(
      ({ event, cue }) => event.seq === this.picked?.seq && cue.name === this.picked.cue,
    );
    return clip?.cue.keyframes !== undefined && moment.ms >= clip.start && moment.ms <= clip.end;
  });

  /** What the user last chose. `scope` is what holds for the clip in hand. */
  chosenScope: Scope = $state("event");
  // These start afresh with each replay that is opened.
  /** The names of the cues that were added here. */
  private added: readonly string[] = $derived.by(() => (void this.parts.desk.file, []));
  private history: History = $derived.by(() => (void this.parts.desk.file, { past: [], future: [] }));
  private picked: Pick | undefined = $derived.by(() => void this.parts.desk.file);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** As last applied: a drag's preview is not part of them. */
  get timings(): Timings {
    const { cues, overrides } = this.parts.desk.file.replay.header;
    return { cues, overrides };
  }

  get sheet(): CueSheet {
    return sheetOf(this.timings, this.vocabulary);
  }

  /** A new cue is still being made, so it is timed in the sheet until the user asks for one event. */
  get scope(): Scope {
    return this.misses || this.added.some((name) => name === this.clip?.cue.name) ? "all" : this.chosenScope;
  }

  set scope(scope: Scope) {
    this.chosenScope = scope;
    this.added = this.added.filter((name) => name !== this.clip?.cue.name);
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  pick(seq: number, cue: string): void {
    this.picked = { seq, cue, at: this.parts.now.seq };
  }

  /** Keeps the clip in hand while it is typed for. Play would move on to another, unless it loops. */
  hold(): void {
    const { clip, parts } = this;
    if (!parts.now.loop) parts.player.pause();
    if (clip) this.pick(clip.event.seq, clip.cue.name);
  }

  /** One step of the history. Throws, and changes nothing, if the sheet would not be valid. */
  apply(timings: Timings): void {
    const before = this.timings;
    if (JSON.stringify(timings) === JSON.stringify(before)) return this.preview(before);
    if (timings.cues !== before.cues && timings.cues) parseCueSheet(timings.cues, this.vocabulary, { anySymbol: true });
    this.restore(timings, { past: [...this.history.past, before], future: [] });
  }

  retime(clip: Clip, change: Partial<Timing>): void {
    this.apply(retime(this.vocabulary, this.timings, clip, change, this.scope));
  }

  /** Shows a change without saving it. With none, it takes the last back. */
  previewRetime(clip: Clip, change?: Partial<Timing>): void {
    this.preview(change ? retime(this.vocabulary, this.timings, clip, change, this.scope) : this.timings);
  }

  clearOverride(clip: Clip): void {
    this.apply(clearOverride(this.vocabulary, this.timings, clip));
  }

  shareOverride(clip: Clip): void {
    this.apply(shareOverride(this.vocabulary, this.timings, clip));
  }

  /** Adds a cue for every event of the type of a clip's, and picks it. */
  addCue({ event }: Clip): void {
    this.apply(addCue(this.vocabulary, this.timings, { ...FALLBACK_CUE, ...NEW_CUE, pattern: event.type }));
    const { name } = this.sheet.cues.at(-1)!;
    this.added = [...this.added, name];
    this.pick(event.seq, name);
  }

  /** Changes a clip's cue in the sheet, and keeps it in hand. An event that had no cue gets one. */
  editCue(clip: Clip, change: Partial<Cue>): void {
    const at = this.sheet.cues.findIndex(({ name }) => name === clip.cue.name);
    this.apply(editCue(this.vocabulary, this.timings, clip, change));
    const { name } = this.sheet.cues.at(at)!;
    if (at < 0 || this.added.includes(clip.cue.name)) this.added = [...this.added, name];
    this.pick(clip.event.seq, name);
  }

  removeCue({ cue }: Clip): void {
    this.apply(removeCue(this.vocabulary, this.timings, cue.name));
  }

  /** Shows timings without saving them. */
  preview(timings: Timings): void {
    const { desk, player } = this.parts;
    const { replay } = desk.file;
    this.keepingLoop(() => player.update(replay.withHeader({ ...replay.header, ...timings })));
  }

  undo(): void {
    const { past, future } = this.history;
    if (past.length > 0) this.restore(past.at(-1)!, { past: past.slice(0, -1), future: [this.timings, ...future] });
  }

  redo(): void {
    const { past, future } = this.history;
    if (future.length > 0) this.restore(future[0]!, { past: [...past, this.timings], future: future.slice(1) });
  }

  use(sheet: CueSheet): void {
    this.apply({ ...this.timings, cues: sheet === sheetsOf(this.vocabulary).normal ? undefined : sheet });
  }

  /** Loops the playhead's spin, or stops looping. */
  toggleLoop(): void {
    const { start = 0, end = this.parts.now.timeline.duration } = this.spin ?? {};
    if (this.parts.now.loop) this.parts.player.configure({ loop: null });
    else this.setLoop(start, end);
  }

  /** Brings the loop's start, or its end, to the playhead. */
  moveLoopEnd(end: Direction): void {
    const { loop, moment } = this.parts.now;
    if (end < 0) this.setLoop(moment.ms, loop && loop.to > moment.ms ? loop.to : Infinity);
    else this.setLoop(loop && loop.from < moment.ms ? loop.from : 0, moment.ms);
  }

  setLoop(one: number, other: number): void {
    const within = (ms: number): number => Math.max(0, Math.min(ms, this.parts.now.timeline.duration));
    const [from, to] = [within(Math.min(one, other)), within(Math.max(one, other))];
    if (to > from) this.parts.player.configure({ loop: { turn: this.parts.now.turnIndex, from, to } });
  }

  private get vocabulary(): Vocabulary {
    return this.parts.desk.file.replay.vocabulary;
  }

  private restore({ cues, overrides }: Timings, history: History): void {
    this.keepingLoop(() => this.parts.desk.editHeader({ cues, overrides }));
    this.history = history;
  }

  /** A loop's ends stay on their events, as the playhead does. */
  private keepingLoop(change: () => void): void {
    const { player } = this.parts;
    const { loop, playback: before } = player.state;
    change();
    if (!loop) return;
    const { playback } = player.state;
    const carried = (ms: number): number =>
      ms === 0 ? 0 : playback.atPosition(before.positionOf(before.atTime(loop.turn, ms))).ms;
    this.setLoop(carried(loop.from), carried(loop.to));
  }
}
