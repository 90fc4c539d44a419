import type { Turn } from "../events/turns.ts";
import { InputError } from "../input/errors.ts";
import type { PlayRound } from "../rules/commands.ts";
import { forcedBy, outcomeOf, steer, type Steered } from "../rules/steering.ts";
import type { Table } from "../rules/table.ts";
import { plainOutcome } from "./plain.ts";
import { Sites, type Site } from "./sites.ts";
import { Tries, type Best, type Change } from "./tries.ts";

/** How much a shrink may play, in events and draws. It is no time, so that the result is the same on any machine. */
const FULL_EFFORT = 1_200_000;

interface Candidate extends Steered {
  readonly sites: readonly Site[];
  /** Lower is plainer. The first number that differs decides. */
  readonly score: readonly number[];
}

/** Ends a try that is growing, as one with endless retriggers would. */
const GROWING = new InputError("the round grew.");

/** Forces a round's draws towards the plainest outcomes, and keeps each change after which `holds` still does. */
export class Shrinker {
  private readonly table: Table;
  private readonly holds: (round: Turn) => boolean;
  private readonly effort: number;
  private readonly sites = new Sites();
  private best: Candidate & Best;
  private spent = 0;

  /** `holds` is true of the command's round. */
  constructor(table: Table, command: PlayRound, holds: (round: Turn) => boolean, effort = FULL_EFFORT) {
    this.table = table;
    this.holds = holds;
    this.effort = effort;
    const forced = forcedBy(command);
    this.best = asBest(this.play(command, ({ draw }) => forced(draw) ?? draw.drawn, Infinity));
  }

  /** Yields how far it has come, from 0 to 1. */
  *shrink(): Generator<number, Pick<Steered, "command" | "events">> {
    for (let before: Candidate | undefined; before !== this.best;) {
      before = this.best;
      for (const [change, force] of new Tries(this.sites, () => this.best)) {
        if (this.spent >= this.effort) return this.best;
        this.attempt(change, force);
        yield this.spent / this.effort;
      }
    }
    return this.best;
  }

  private attempt(change: Change, force = this.best.command.force): void {
    const { best } = this;
    const choose: Change = (site) =>
      change(site) ?? outcomeOf(site.draw.odds, best.bySite.get(site.key)) ?? plainOutcome(site.draw);
    let candidate: Candidate;
    try {
      candidate = this.play({ ...best.command, force }, choose, 2 * best.values.length + 100);
    } catch (error) {
      // The rules may refuse what is left of a force, or fail in another way than the one in question.
      if (error instanceof InputError) return;
      throw error;
    }
    const decides = candidate.score.findIndex((part, at) => part !== best.score[at]);
    if (decides >= 0 && candidate.score[decides]! < best.score[decides]! && this.holds(candidate.events)) {
      this.best = asBest(candidate);
    }
  }

  private play(command: PlayRound, choose: Change, mostDraws: number): Candidate {
    const sites: Site[] = [];
    const siteOf = this.sites.namer();
    let unplain = 0;
    const steered = steer(this.table, command, (draw) => {
      this.spent++;
      if (sites.push(siteOf(draw)) > mostDraws) throw GROWING;
      const outcome = choose(sites.at(-1)!);
      if (!draw.overwritten && outcome !== plainOutcome(draw)) unplain++;
      return outcome;
    });
    this.spent += steered.events.length;
    return { ...steered, sites, score: [steered.events.length, command.force?.grids?.length ?? 0, unplain] };
  }
}

function asBest(candidate: Candidate): Candidate & Best {
  const { sites, values } = candidate;
  const drawn = sites.flatMap(({ key, draw }, at) => (draw.overwritten ? [] : [[key, values[at]!] as const]));
  return { ...candidate, bySite: new Map(drawn) };
}
