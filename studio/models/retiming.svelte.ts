import { readWith, type JsonDocument } from "../../engine/input/document.ts";
import { parseCueSheet, type CueSheet, type Timing } from "../../engine/timeline/cue-sheet.ts";
import { freeName, retime, type Scope, type Timings } from "../../engine/timeline/retime.ts";
import { builtInSheet, cueSheets } from "../../engine/timeline/sheets.ts";
import { spinsOf, type SpinSpan } from "../../engine/timeline/spins.ts";
import type { Clip } from "../../engine/timeline/timeline.ts";
import { sameSheet } from "../export/sheet-text.ts";
import type { Direction } from "../playback/playback.ts";
import type { Player } from "../playback/player.ts";
import type { Library } from "../storage/library.svelte.ts";
import { documentOf } from "../ui/files.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Now } from "./now.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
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
  scope: Scope = $state("event");
  snap = $state(true);

  readonly spins: readonly SpinSpan[] = $derived.by(() => spinsOf(this.parts.now.turn, this.parts.now.timeline));
  readonly spin: SpinSpan | undefined = $derived.by(() =>
    this.spins.find(({ lastSeq }) => this.parts.now.seq <= lastSeq),
  );

  /** The clip that was picked, until the playhead is moved to another event. Then that event's first. */
  readonly clip: Clip | undefined = $derived.by(() => {
    const { playing, loop, seq } = this.parts.now;
    const picked = this.picked && (playing || loop || this.picked.at === seq) ? this.picked : undefined;
    const of = (wanted?: number): Clip[] => this.parts.now.timeline.clips.filter(({ event }) => event.seq === wanted);
    return of(picked?.seq).find(({ cue }) => cue.name === picked?.cue) ?? of(picked?.seq)[0] ?? of(seq)[0];
  });

  // Both start afresh with each replay that is opened.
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

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  pick(seq: number, cue: string): void {
    this.picked = { seq, cue, at: this.parts.now.seq };
  }

  /** One step of the history. Throws, and changes nothing, if the sheet would not be valid. */
  apply(timings: Timings): void {
    const before = this.timings;
    if (JSON.stringify(timings) === JSON.stringify(before)) return this.preview(before);
    if (timings.cues !== before.cues && timings.cues) parseCueSheet(timings.cues);
    this.restore(timings, { past: [...this.history.past, before], future: [] });
  }

  retime(clip: Clip, change: Partial<Timing>): void {
    this.apply(retime(this.timings, clip, change, this.scope));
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
    this.apply({ ...this.timings, cues: sheet === cueSheets.normal ? undefined : sheet });
  }

  /** Reads a sheet's file, keeps it in the library under a name that replaces no other, and uses it. */
  async importSheet(file: File): Promise<CueSheet> {
    const shelf = this.parts.library.cueSheets;
    const read = this.readSheet(await documentOf(file));
    const taken = [...Object.values(cueSheets), ...shelf.items.map(({ value }) => value)];
    const others = taken.filter((other) => !sameSheet({ ...other, name: read.name }, read));
    const name = freeName(
      read.name,
      others.map((other) => other.name),
    );
    const sheet = builtInSheet(name) ?? { ...read, name };
    this.use(sheet);
    if (!builtInSheet(name)) await shelf.put(name, sheet);
    return sheet;
  }

  readSheet(document: JsonDocument): CueSheet {
    return readWith(document, (value) => parseCueSheet(value, this.parts.desk.config));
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
