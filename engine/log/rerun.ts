import type { AnyConfig } from "../declare/config.ts";
import type { AnyForce } from "../events/force.ts";
import { turnsOf, type Turn } from "../events/turns.ts";
import { counted } from "../events/wording.ts";
import { FieldError, InputError, quote, under, within } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import { parseForce } from "../rules/force.ts";
import { commandOf, type Command, type PlayRound } from "../rules/commands.ts";
import { costOf } from "../rules/cost.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { withFittingDraws } from "../rules/steering.ts";
import { Table } from "../rules/table.ts";
import type { Start } from "../state/state.ts";
import { sheetIfFit } from "../timeline/cue-sheet.ts";
import { diffTurns } from "./diff-turns.ts";
import { needGame, vocabularyOf } from "./games.ts";
import type { AnyHeader } from "./header.ts";
import { newHeader, type AnyLog } from "./log.ts";
import { playableConfig } from "./table.ts";

/** A way in which a rerun had to depart from the recorded commands. */
export interface Departure {
  /** The command's `seq` in the recorded log, or 0 for its start. */
  readonly seq: number;
  readonly message: string;
  /** Where a part of a force was dropped: what the rules said of it, with its path in the force as it then was. */
  readonly fault?: FieldError;
}

/** Past this many parts that do not fit, the draws that are left are sifted in one go. */
const MOST_NAMED = 10;
/** Past this many, a force is dropped whole. */
const MOST_RETRIES = 100;

/**
 * Plays a log's commands again, turn by turn, on today's rules and any config. A rerun is there to be compared, so it
 * goes on where a game would refuse, and tells `report` each time: it adds credits that run out, drops the part of a
 * force that no longer fits, and skips a card or joker that the config lacks.
 */
export class Rerun {
  private readonly recorded: AnyHeader;
  private readonly fresh: AnyHeader;
  private readonly table: Table;
  private readonly report: (departure: Departure) => void;
  private readonly pinned: ReadonlySet<number>;
  /** For each pinned event so far, where it is now; or, where it is gone, the event before its place. */
  private readonly moves = new Map<number, { readonly seq: number; readonly gone: boolean }>();

  constructor(recorded: AnyHeader, game: Ruleset, config: AnyConfig, report: (departure: Departure) => void) {
    this.recorded = recorded;
    this.report = report;
    this.fresh = newHeader(game, config, this.startUnder(config));
    if (recorded.cues && !sheetIfFit(recorded.cues, vocabularyOf(this.fresh))) {
      report({ seq: 0, message: "left out its cue sheet, which names what the game no longer has." });
      this.recorded = { ...recorded, cues: undefined, overrides: undefined };
    }
    this.table = new Table(game, config, this.fresh.start);
    const pins = [...(recorded.notes ?? []), ...(recorded.overrides ?? [])].map(({ seq }) => seq);
    this.pinned = new Set(recorded.at ? [...pins, Math.ceil(recorded.at)] : pins);
  }

  /** Whether `header` changes as turns are played. */
  get hasPins(): boolean {
    return this.pinned.size > 0;
  }

  /** The new log's header. Notes, overrides and the moment move with their events, once those are played. */
  get header(): AnyHeader {
    const move = <Pin extends { readonly seq: number }>(
      pins: readonly Pin[] = [],
      ifGone = false,
    ): Pin[] | undefined => {
      const moved = pins.flatMap((pin) => {
        const to = this.moves.get(pin.seq);
        return to && (ifGone || !to.gone) ? [{ ...pin, seq: to.seq }] : [];
      });
      return moved.length > 0 ? moved : undefined;
    };
    const { notes, overrides, at: was = 0 } = this.recorded;
    const to = this.moves.get(Math.ceil(was));
    const at = to && (to.gone ? to.seq : was + (to.seq - Math.ceil(was)));
    return { ...this.recorded, ...this.fresh, notes: move(notes, true), overrides: move(overrides), at };
  }

  /** The turns that stand for a recorded one: itself played again, after any credits that it needs. */
  *play(recorded: Turn): Generator<Turn> {
    const { seq } = recorded[0]!;
    const command = commandOf(recorded[0]!)!;
    let played: Turn = [];
    if (command.type === "PlayRound") {
      const place = `round ${command.round} of seed ${command.seed}`;
      const report = (message: string, fault?: FieldError): void =>
        this.report({ seq, message: `${place}: ${message}`, ...(fault && { fault }) });
      const buy = command.buy && this.fresh.config.buy !== undefined;
      if (command.buy && !buy) report("played as an ordinary round, as the config has no buy.");
      const credits = within(place, () => this.topUp({ ...command, buy }, report));
      if (credits) yield credits;
      played = placed(place, () => this.playRound({ ...command, buy }, report));
    } else {
      played = this.playOther(command, (reason) => {
        this.report({ seq, message: `skipped the ${recorded[0]!.type} at seq ${seq}: ${reason}` });
      });
    }
    if (this.hasPins) this.movePins(recorded, played);
    if (played.length > 0) yield played;
  }

  private topUp({ betPerLine, buy }: PlayRound, report: (message: string) => void): Turn | undefined {
    const { config } = this.fresh;
    const lacking = costOf(config, betPerLine, buy) - this.table.balance;
    if (lacking <= 0) return undefined;
    const amount = Math.max(lacking, config.startBalance);
    const turn = this.table.run({ type: "AddCredits", amount });
    report(`the credits ran out, so ${counted(amount, "credit")} were added.`);
    return turn;
  }

  private playRound(command: PlayRound, report: (message: string, fault: FieldError) => void): Turn {
    for (let { force } = command, retries = 0; ; retries++) {
      try {
        const { game, config } = this.table.spin;
        return this.table.run({ ...command, force: force && under(["force"], () => parseForce(game, config, force)) });
      } catch (error) {
        if (!force || !(error instanceof FieldError) || error.path[0] !== "force") throw error;
        const [, list, at] = error.path as [string, keyof AnyForce, unknown];
        const sifted = list === "draws" && retries >= MOST_NAMED && this.sifted({ ...command, force });
        if (sifted) {
          const dropped = counted(force.draws!.length - (sifted.force?.draws?.length ?? 0), "more forced draw");
          report(`played without ${dropped}, such as this one: ${error.reason}`, error);
          force = sifted.force;
          continue;
        }
        force = retries < MOST_RETRIES ? without(force, list, at) : undefined;
        report(`played without ${force ? "a part of " : ""}its force, which no longer fits: ${error.reason}`, error);
      }
    }
  }

  /** The command with only those forced draws that come and can be had, unless the rest of its force is at fault too. */
  private sifted(command: PlayRound): PlayRound | undefined {
    try {
      const sifted = withFittingDraws(this.table, command);
      return sameJson(sifted.force, command.force) ? undefined : sifted;
    } catch (error) {
      if (error instanceof FieldError) return undefined;
      throw error;
    }
  }

  private playOther(command: Command, skip: (reason: string) => void): Turn {
    try {
      return this.table.run(command);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skip(error.message);
      return [];
    }
  }

  private movePins(recorded: Turn, played: Turn): void {
    if (!recorded.some(({ seq }) => this.pinned.has(seq))) return;
    let last = Math.max(1, this.table.position - played.length);
    for (const { a, b } of diffTurns(recorded, played)) {
      last = b?.seq ?? last;
      if (a && this.pinned.has(a.seq)) this.moves.set(a.seq, { seq: last, gone: !b });
    }
  }

  private startUnder({ wand: rules }: AnyConfig): Start {
    const { balance, wand } = this.recorded.start;
    if (!wand) return { balance };
    const keep = (kind: string, ids: readonly string[], known: readonly { id: string }[] = []): string[] => {
      const lacking = new Set(ids.filter((id) => !known.some((entry) => entry.id === id)));
      for (const id of lacking) {
        this.report({ seq: 0, message: `started without the ${kind} ${quote(id)}, which the config lacks.` });
      }
      return ids.filter((id) => !lacking.has(id));
    };
    const [deck, jokers] = [keep("card", wand.deck, rules?.cards), keep("joker", wand.jokers, rules?.jokers)];
    return { balance, wand: { ...wand, deck, jokers } };
  }
}

/** A rule's own fault names its round already, and keeps its stack. */
function placed(place: string, play: () => Turn): Turn {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof InputError) || error.message.startsWith(place)) throw error;
    throw new InputError(`${place}: ${error.message}`, { cause: error });
  }
}

function without(force: AnyForce, list: keyof AnyForce, at: unknown): AnyForce | undefined {
  const rest = Array.isArray(force[list]) && typeof at === "number" ? force[list].toSpliced(at, 1) : [];
  const lists = Object.entries({ ...force, [list]: rest.length > 0 ? rest : undefined }).filter(([, kept]) => kept);
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

/** A whole log played again, by default under its own config. */
export function rerunLog(log: AnyLog, config?: AnyConfig, game?: Ruleset): { log: AnyLog; departures: Departure[] } {
  const rules = needGame(log.header, game);
  const departures: Departure[] = [];
  const rerun = new Rerun(log.header, rules, config ?? playableConfig(log.header, rules), (departure) =>
    departures.push(departure),
  );
  const events = [...turnsOf(log.events)].flatMap((turn) => [...rerun.play(turn)].flat());
  return { log: { header: rerun.header, events }, departures };
}
