import type { Config } from "../../engine/config/schema.ts";
import { ofType, type Turn } from "../../engine/events/turns.ts";
import { diffTurns, type EventRow } from "../../engine/log/diff-turns.ts";
import type { TurnDiff } from "../../engine/log/diff.ts";
import type { Moment } from "../../engine/timeline/moment.ts";
import { compare, compareWithRerun, type Compared } from "../debugger/compare.ts";
import type { Player } from "../playback/player.ts";
import { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";
import type { Library } from "../storage/library.svelte.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Notices } from "./notices.svelte.ts";
import type { Now } from "./now.svelte.ts";
import type { Screen } from "./screen.svelte.ts";
import { Task } from "./task.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
  readonly screen: Screen;
}

/** The open replay beside another, under the one playhead. */
export class Comparison {
  readonly task: Task;
  result: Compared | undefined = $state.raw();

  /** An event that only B has, the position in A at which it is shown, and whether A lacks its whole turn. */
  private detour: { readonly a: number; readonly b: number; readonly alone: boolean } | undefined = $state.raw();
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.task = new Task((error) => parts.notices.fail(error));
  }

  /** Where the detour is into a turn that A lacks: that turn's events. */
  readonly onlyInB: Turn | undefined = $derived.by(() => {
    const { result, detour } = this;
    if (!result || !detour?.alone || detour.a !== this.parts.now.position) return undefined;
    return result.replay.eventsOf(result.replay.turnAt(detour.b));
  });

  /** The events of the playhead's turn, beside their counterparts. */
  readonly rows: readonly EventRow[] = $derived.by(() => {
    const { result, parts } = this;
    if (!result) return [];
    if (this.onlyInB) return diffTurns([], this.onlyInB);
    const turnB = result.counterparts.get(parts.now.turnIndex);
    return diffTurns(parts.now.turn, turnB === undefined ? [] : result.replay.eventsOf(turnB));
  });

  /** What B shows: the same part of the same event, or else the last event before it that B has too. */
  readonly moment: Moment | undefined = $derived.by(() => {
    const { result, rows, detour } = this;
    const { seq, position, turnIndex } = this.parts.now;
    if (!result) return undefined;
    const { playback } = result;
    if (detour?.a === position) return playback.momentAt(playback.atSeq(detour.b));
    const turnB = result.counterparts.get(turnIndex);
    if (turnB === undefined) return undefined;
    const at = rows.findIndex(({ a }) => a?.seq === seq);
    const shown = rows.findLast(({ b }, row) => b && row <= at);
    if (!shown) return playback.momentAt(playback.atTime(turnB, 0));
    return playback.momentAt(playback.atPosition(shown.b!.seq - (shown === rows[at] ? seq - position : 0)));
  });

  close(): void {
    this.task.cancel();
    this.result = undefined;
    this.detour = undefined;
  }

  /** `name` completes "rerun under …". */
  rerun(config: Config, name: string = config.name): void {
    this.run(compareWithRerun(this.parts.desk.replay, config, `Rerun under ${name}`));
  }

  async withReplay(id: string): Promise<void> {
    const file = await this.parts.library.load(id);
    if (file) this.run(compare(this.parts.desk.replay, file.replay, file.name));
    else this.parts.notices.warn("That replay is no longer in the library.");
  }

  /** A fork is one round, so it is set beside that round of its parent. */
  async withParent(): Promise<void> {
    const { desk, library, notices } = this.parts;
    const { replay } = desk;
    const { id = "", seq = 1 } = replay.header.parent ?? {};
    const parent = await library.load(id);
    if (!parent) return notices.warn("The replay that this was forked from is not in this library.");
    this.run(compare(replay, Replay.of(parent.replay.cut(parent.replay.turnAt(seq))), parent.name));
  }

  /** Moves the playhead to a row. An event that only B has is shown at the last one before it that A has. */
  goTo(row: EventRow): void {
    const { rows, onlyInB } = this;
    const { player, now } = this.parts;
    const at = rows.findIndex(({ b }) => b?.seq === row.b?.seq);
    const a = row.a ?? rows.findLast((other, index) => other.a && index < at)?.a;
    player.seek(a?.seq ?? now.seq);
    this.detour = row.a ? undefined : { a: now.position, b: row.b!.seq, alone: onlyInB !== undefined };
  }

  /** Moves the playhead to where two turns first part. */
  goToDifference({ a, b, first }: TurnDiff): void {
    const { player, now } = this.parts;
    this.detour = undefined;
    player.seek(a?.seq ?? now.seq);
    if (a) return this.goTo(first);
    const { replay } = this.result!;
    const [paid] = ofType(replay.eventsOf(replay.turnAt(b!.seq)), "SpinSettled");
    this.detour = { a: now.position, b: (paid ?? b!).seq, alone: true };
  }

  private run(work: Work<Compared>): void {
    this.close();
    this.parts.screen.view = "Compare";
    this.task.run(work, (result) => (this.result = result));
  }
}
