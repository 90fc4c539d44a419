// Picks the rounds that find what a config can reach: with lopsided chance, and from those that showed most that is rare.
import type { AnyConfig } from "../declare/config.ts";
import { ofType } from "../events/turns.ts";
import { quote, within } from "../input/errors.ts";
import type { Command, PlayRound } from "../rules/commands.ts";
import { costOf } from "../rules/cost.ts";
import { parseForce } from "../rules/force.ts";
import type { OpenDraw } from "../rules/forcing.ts";
import { RNG } from "../rules/rng.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { forcedBy, outcomeOf, type Policy } from "../rules/steering.ts";
import { Table } from "../rules/table.ts";
import type { Start } from "../state/state.ts";
import { WAND_LIMITS } from "../wand/rules.ts";
import { startingWand } from "../wand/start.ts";
import { rankedOutcomes } from "./plain.ts";
import { Sights, type NamedCase, type Sight } from "./sights.ts";
import { Survey, type Find, type Lead, type Seat, type Specimen } from "./survey.ts";
import { pick, swarm } from "./swarm.ts";

export interface Reach {
  /** For each thing that was reached, the shortest way to it that was found. */
  readonly specimens: ReadonlyMap<Sight, Specimen>;
  /** The first throw of a rule, if there was one. What lies beyond it was not reached. */
  readonly fault: Survey["fault"];
}

// Effort is counted in events and draws, and not in time, so that a config reaches the same on any machine.
const MOST_EFFORT = 4_000_000;
/** The search ends once it has spent this much without seeing anything new. */
const PATIENCE = 600_000;
const PLAIN_ROUNDS = 1_000;
/** A round of so few draws is worth changing one draw at a time, as reel stops must be. */
const FEW_DRAWS = 12;
/** What a lead is given at a time, so that a short round is tried more often than a long one. */
const EFFORT_PER_LEAD = 500;
const GROWTH_TRIES = 300;
const FORCED_TRIES = 200;

/** It depends on the game and the config alone. */
export function explore(game: Ruleset, config: AnyConfig): Reach {
  return new Explorer(new Sights(game), config).explore();
}

class Explorer {
  private readonly sights: Sights;
  private readonly config: AnyConfig;
  private readonly survey: Survey;
  private readonly seats: readonly Seat[];
  private readonly rng = new RNG(1);
  private readonly climbed = new Set<Find>();
  private rounds = 0;

  constructor(sights: Sights, config: AnyConfig) {
    this.sights = sights;
    this.config = config;
    this.survey = new Survey(sights, config);
    const balance = Math.max(config.startBalance, costOf(config, 1, config.buy !== undefined));
    const { wand } = config;
    const ids = (entries: readonly { id: string }[]): string[] =>
      entries.slice(0, WAND_LIMITS.jokersHeld).map(({ id }) => id);
    const full = wand && startingWand(wand, { deck: ids(wand.cards), jokers: ids(wand.jokers) });
    const starts: Start[] = full ? [{ balance }, { balance, wand: full }] : [{ balance }];
    this.seats = starts.map((start) => ({ start, table: new Table(sights.game, config, start) }));
  }

  explore(): Reach {
    const { sights, survey } = this;
    this.giveCommands();
    while (this.rounds < PLAIN_ROUNDS && survey.spent < PATIENCE / 4) this.playFresh(() => undefined);
    const isHopeful = (most: number): boolean => survey.spent < most && survey.spent - survey.lastNews < PATIENCE;
    while (isHopeful(MOST_EFFORT / 3)) this.wander();
    this.climb();
    this.grow();
    while (isHopeful(MOST_EFFORT)) this.wander();
    survey.dropUncounted();
    for (const one of sights.cases)
      if (one.force && (!one.feature || survey.features.has(one.feature))) this.playForced(one);
    const specimens = new Map([...survey.finds].map(([sight, { specimen }]) => [sight, specimen]));
    return { specimens, fault: survey.fault };
  }

  private wander(): void {
    const { rng } = this;
    const lead = pick(rng, [undefined, this.rareLead(), this.featureLead()]);
    if (!lead) this.playFresh(this.swarm());
    else if (rng.nextFloat() < 0.5) this.repeat(() => this.recast(lead));
    else if (lead.values.length > FEW_DRAWS) this.repeat(() => this.branch(lead));
    else this.repeat(() => this.nudge(lead));
  }

  /** On strips, one more of a symbol takes the right stop of one reel. So each symbol's best win has every stop tried. */
  private climb(): void {
    for (let isHigher = true; isHigher;) {
      const pays = [...this.survey.finds].filter(([{ kind }]) => kind === "pay");
      const rising = pays.sort(([a], [b]) => parseInt(a.label) - parseInt(b.label));
      const best = [...new Map(rising.map(([{ group }, find]) => [group, find])).values()];
      const open = best.filter((find) => !this.climbed.has(find));
      for (const find of open) this.tryEveryStop(find);
      isHigher = open.length > 0 && this.survey.spent < MOST_EFFORT;
    }
  }

  /** Where the grid grows, the paid spin that led to the latest size is played on in other ways. */
  private grow(): void {
    const grids = (): Find[] => [...this.survey.finds].flatMap(([{ kind }, find]) => (kind === "grid" ? [find] : []));
    for (let tried = 0; tried < GROWTH_TRIES && grids().length > 1 && this.survey.spent < MOST_EFFORT; tried++) {
      const { seat, command } = grids().at(-1)!.lead!;
      const [kept, onward] = [forcedBy(command), this.swarm()];
      this.survey.play(seat, command, (draw) => (draw.spin === 0 ? kept(draw) : onward(draw)));
    }
  }

  private tryEveryStop(find: Find): void {
    const { seat, command, events } = find.lead!;
    const { spin } = ofType(events.slice(0, find.seq), "SpinStarted").at(-1) ?? { spin: 0 };
    const kept = forcedBy(command);
    const reels: OpenDraw[] = [];
    this.climbed.add(find);
    this.survey.attempt(seat, command, (draw) => {
      if (draw.spin === spin && draw.subject && draw.subject.row === undefined) reels.push(draw);
      return kept(draw);
    });
    for (const { name, index, odds } of reels) {
      for (const stop of rankedOutcomes(odds)) {
        if (this.survey.spent >= MOST_EFFORT) return;
        this.survey.play(seat, command, (draw) => {
          if (draw.spin > spin) return undefined;
          return ifPossible(draw.spin === spin && draw.index === index && draw.name === name ? stop : kept(draw), draw);
        });
      }
    }
  }

  /** All that a user can ask for between rounds. */
  private giveCommands(): void {
    const { config } = this;
    const cards = config.wand?.cards.slice(0, WAND_LIMITS.jokersHeld) ?? [];
    const sessions: Command[][] = [
      [{ type: "AddCredits", amount: 100 }],
      (["AddCard", "RemoveCard"] as const).flatMap((type) => cards.map(({ id }) => ({ type, id }))),
      (config.wand?.jokers.slice(0, 1) ?? []).flatMap(({ id }) => [
        { type: "AddJoker", id },
        { type: "RemoveJoker", id },
      ]),
    ];
    const { start } = this.seats[0]!;
    for (const commands of sessions) {
      const table = new Table(this.sights.game, config, start);
      commands.forEach((command, at) => {
        const turn = table.run(command);
        this.survey.note(turn, { config, start, commands: commands.slice(0, at + 1), length: table.position });
      });
    }
  }

  private swarm(): Policy {
    const unfound = this.survey.sought.filter(({ sight, sketch }) => sketch && !this.survey.finds.has(sight));
    return swarm(
      this.rng,
      unfound.map(({ sketch }) => sketch!),
    );
  }

  /** Of a few things that were seen, the round that showed the rarest. */
  private rareLead(): Lead | undefined {
    if (this.survey.leads.length === 0) return undefined;
    const finds = [1, 2, 3].map(() => this.survey.finds.get(pick(this.rng, this.survey.leads))!);
    return finds.reduce((a, b) => (b.hits < a.hits ? b : a)).lead;
  }

  /** Each feature as often as the next, however few sights it has. */
  private featureLead(): Lead | undefined {
    const leads = pick(this.rng, [...this.survey.features.values()]) as Map<Sight, Lead> | undefined;
    return leads && pick(this.rng, [...new Set(leads.values())]);
  }

  private repeat(vary: () => void): void {
    for (const until = this.survey.spent + EFFORT_PER_LEAD; this.survey.spent < until;) vary();
  }

  private nextCommand(): PlayRound {
    const buy = ++this.rounds % 10 === 0 && this.config.buy !== undefined;
    return { type: "PlayRound", seed: 1, round: this.rounds, betPerLine: 1, ...(buy && { buy }) };
  }

  private playFresh(policy: Policy): void {
    this.survey.play(pick(this.rng, this.seats), this.nextCommand(), policy);
  }

  /** The same round up to one of its spins or draws, and another from there. */
  private branch({ seat, command, values, events }: Lead): void {
    const { rng } = this;
    const cut = rng.nextInt(0, values.length - 1);
    const atOnce = rng.nextFloat() < 0.3 || !events.some(({ type }) => type === "ModeEntered");
    const onward = this.swarm();
    let [made, spin, parted] = [0, 0, false];
    this.survey.play(seat, command, (draw) => {
      parted ||= made >= cut && (atOnce || draw.spin > spin);
      spin = draw.spin;
      return parted ? onward(draw) : outcomeOf(draw.odds, values[made++]);
    });
  }

  /** The same round, but for the draws of some names: the same trigger, say, over other reels. */
  private recast({ seat, command }: Lead): void {
    const [kept, other] = [forcedBy(command), this.swarm()];
    const recast = new Map<string, boolean>();
    const onlyCells = this.rng.nextFloat() < 0.6;
    this.survey.play(seat, command, (draw) => {
      const isOfCell = draw.subject?.row !== undefined;
      if (!recast.has(draw.name)) recast.set(draw.name, onlyCells ? isOfCell : this.rng.nextFloat() < 0.3);
      return recast.get(draw.name) ? other(draw) : ifPossible(kept(draw), draw);
    });
  }

  /** The same round, but for one draw. */
  private nudge({ seat, command, values }: Lead): void {
    const changed = this.rng.nextInt(0, Math.max(0, values.length - 1));
    let made = -1;
    this.survey.play(seat, command, (draw) =>
      ++made === changed
        ? pick(this.rng, rankedOutcomes(draw.odds))
        : ifPossible(outcomeOf(draw.odds, values[made]), draw),
    );
  }

  private playForced(one: NamedCase): void {
    const { sights, config } = this;
    const seat = this.seats[0]!;
    const force = within(`the force of the case ${quote(one.name)}`, () => parseForce(sights.game, config, one.force));
    for (let tried = 0; tried < FORCED_TRIES && !this.survey.finds.has(one.sight); tried++) {
      this.survey.playFor(one, seat, { ...this.nextCommand(), buy: undefined, force }, this.swarm());
    }
  }
}

/** An outcome that is carried over from another round may have no weight in this one. */
function ifPossible(outcome: number | undefined, { odds }: OpenDraw): number | undefined {
  return outcome !== undefined && rankedOutcomes(odds).includes(outcome) ? outcome : undefined;
}
