import type { AnyConfig } from "../../../engine/declare/index.ts";
import { ofType, type Turn } from "../../../engine/events/index.ts";
import { diffTurns, type EventRow, type TurnDiff } from "../../../engine/log/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import type { Moment } from "../../../engine/timeline/index.ts";
import { adaptConfig } from "../../debugger/adapt-config.ts";
import { compare, compareWithRerun, type Compared } from "../../debugger/compare.ts";
import type { Reran } from "../../debugger/jobs.ts";
import type { Player } from "../../playback/player.ts";
import type { Replay } from "../../playback/replay.ts";
import type { Job } from "../../sharing/read-in-worker.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import type { Screen } from "../screen.svelte.ts";
import { Task } from "../task.svelte.ts";
import { todaysConfig } from "../replays/todays-config.ts";

interface Parts {
  readonly desk: Desk;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
  readonly rules: Rules;
  readonly screen: Screen;
}

/** What the open replay is compared with: its own rerun, by default under today's config, or a replay in the library. */
type Against = { readonly config: AnyConfig | undefined; readonly name: string } | { readonly id: string };

/** All that a comparison is a function of. */
interface Inputs {
  readonly against: Against | undefined;
  readonly replay: Replay;
  readonly game: Ruleset | undefined;
  /** Changes whenever the library's replay is saved or deleted. */
  readonly version: number | undefined;
}

/** The open replay beside another, under the one playhead. */
export class Comparison {
  readonly task: Task;

  private against: Against | undefined = $state.raw();
  private started: Inputs | undefined;
  private done: { readonly inputs: Inputs; readonly result: Compared } | undefined = $state.raw();
  /** An event that only the other has, the position at which it is shown, and whether the open replay lacks its turn. */
  private detour: { readonly own: number; readonly other: number; readonly alone: boolean } | undefined = $state.raw();
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.task = new Task((error) => {
      this.close();
      parts.notices.fail(error);
    });
  }

  get result(): Compared | undefined {
    return this.done?.result;
  }

  /** Whether either replay has changed since `result` was worked out. Nothing that it says is then to be shown. */
  get stale(): boolean {
    return this.against !== undefined && !this.isCurrent(this.done?.inputs);
  }

  /** Where the detour is into a turn that the open replay lacks: that turn's events. */
  readonly onlyInOther: Turn | undefined = $derived.by(() => {
    const { result, detour } = this;
    if (!result || !detour?.alone || detour.own !== this.parts.now.position) return undefined;
    return result.replay.eventsOf(result.replay.turnAt(detour.other));
  });

  /** The events of the playhead's turn, beside their counterparts. */
  readonly rows: readonly EventRow[] = $derived.by(() => {
    const { result, onlyInOther, parts } = this;
    if (!result) return [];
    const counterpart = result.counterparts.get(parts.now.turnIndex);
    const own = onlyInOther ? [] : parts.now.turn;
    const other = onlyInOther ?? (counterpart === undefined ? [] : result.replay.eventsOf(counterpart));
    return result.own === "a" ? diffTurns(own, other) : diffTurns(other, own);
  });

  /** What the other shows: the same part of the same event, or else the last event before it that it has too. */
  readonly moment: Moment | undefined = $derived.by(() => {
    const { result, rows, detour } = this;
    const { seq, position, turnIndex } = this.parts.now;
    if (!result) return undefined;
    const { playback, own, other } = result;
    if (detour?.own === position) return playback.momentAt(playback.atSeq(detour.other));
    const counterpart = result.counterparts.get(turnIndex);
    if (counterpart === undefined) return undefined;
    const at = rows.findIndex((row) => row[own]?.seq === seq);
    const shown = rows.findLast((row, index) => row[other] && index <= at);
    if (!shown) return playback.momentAt(playback.atTime(counterpart, 0));
    return playback.momentAt(playback.atPosition(shown[other]!.seq - (shown === rows[at] ? seq - position : 0)));
  });

  close(): void {
    this.task.cancel();
    this.against = this.started = this.done = this.detour = undefined;
  }

  /** `name` completes "rerun under …". */
  rerun(config: AnyConfig | undefined, name?: string): void {
    const { games, notices } = this.parts;
    if (games.lacking) notices.warn(games.lacking, undefined, () => games.lacking !== undefined);
    else this.open(rerunUnder(config, name));
  }

  /** Under its own config, as far as the game has not changed that. */
  rerunToday(): void {
    this.rerun(undefined);
  }

  /** The same, once a rule is saved. Whoever is at work on something else is left to it, and told. */
  rerunSavedRules(): void {
    const { games, notices, screen } = this.parts;
    const isWatching = !screen.dialog && (screen.view === "Replay" || screen.view === "Compare");
    if (isWatching || games.lacking) return this.rerunToday();
    this.close();
    const against = (this.against = rerunUnder(undefined));
    notices.info(
      "The saved rules are in force, and the open replay's rerun is ready to compare.",
      { label: "Compare", run: () => screen.show("Compare") },
      () => this.against === against && screen.view !== "Compare",
    );
  }

  /** A fork and its parent are compared from the forked round on, with the parent as A. */
  withReplay(id: string): void {
    this.open({ id });
  }

  withParent(): void {
    this.withReplay(this.parts.desk.replay.header.parent?.id ?? "");
  }

  /** Compares, unless that is done or under way. The view calls it, so that no time goes on a comparison unseen. */
  async update(): Promise<void> {
    const { desk, games, library, notices, rules } = this.parts;
    const { inputs } = this;
    const { against, replay } = inputs;
    if (!against || this.isCurrent(this.started)) return;
    this.started = inputs;
    const finish = (result: Compared): void => void (this.done = { inputs, result });
    if ("config" in against) {
      const play = async (job: Job): Promise<Reran> => {
        const game = games.need(replay.header);
        if (against.config) return rules.rerun(replay, adaptConfig(game, against.config), job);
        const { config, change } = todaysConfig(desk.file, game);
        if (change) notices.info(change);
        return rules.rerun(replay, config, job);
      };
      return this.task.start(play, (reran) => this.task.run(compareWithRerun(replay, reran, against.name), finish));
    }

    this.task.cancel();
    const file = await library.load(against.id);
    if (this.started !== inputs) return;
    if (!file) {
      this.close();
      return desk.warnOfLoss(against.id, "The replay to compare with");
    }
    const isFork = replay.header.parent?.id === file.id;
    const parent = isFork ? "other" : file.replay.header.parent?.id === desk.file.id ? "own" : undefined;
    this.task.run(compare(replay, file.replay, file.name, parent), finish);
  }

  /** Moves the playhead to a row. An event that only the other has is shown at the last one before it that both have. */
  goTo(row: EventRow): void {
    const { rows, onlyInOther } = this;
    const { own, other } = this.result!;
    const { player, now } = this.parts;
    const at = rows.findIndex((each) => each[other]?.seq === row[other]?.seq);
    const event = row[own] ?? rows.findLast((each, index) => each[own] && index < at)?.[own];
    player.seek(event?.seq ?? now.seq);
    this.detour = row[own]
      ? undefined
      : { own: now.position, other: row[other]!.seq, alone: onlyInOther !== undefined };
  }

  /** Moves the playhead to where two turns first part. */
  goToDifference(diff: TurnDiff): void {
    const { player, now } = this.parts;
    const { replay, own, other } = this.result!;
    this.detour = undefined;
    player.seek(diff[own]?.seq ?? now.seq);
    if (diff[own]) return this.goTo(diff.first);
    const command = diff[other]!;
    const [paid] = ofType(replay.eventsOf(replay.turnAt(command.seq)), "SpinSettled");
    this.detour = { own: now.position, other: (paid ?? command).seq, alone: true };
  }

  private get inputs(): Inputs {
    const { against } = this;
    const { desk, games, library } = this.parts;
    const record = against && "id" in against ? library.kept.find(({ id }) => id === against.id) : undefined;
    return { against, replay: desk.replay, game: games.current, version: record?.revision };
  }

  private isCurrent(inputs: Inputs | undefined): boolean {
    const { against, replay, game, version } = this.inputs;
    return (
      inputs?.replay === replay && inputs.against === against && inputs.game === game && inputs.version === version
    );
  }

  private open(against: Against): void {
    this.close();
    this.against = against;
    this.parts.screen.show("Compare");
  }
}

function rerunUnder(config: AnyConfig | undefined, name: string = config?.name ?? "today's rules"): Against {
  return { config, name: `Rerun under ${name}` };
}
