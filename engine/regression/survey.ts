import type { AnyConfig } from "../declare/config.ts";
import { ofType, type Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError } from "../input/errors.ts";
import type { Command, PlayRound } from "../rules/commands.ts";
import { RuleError } from "../rules/faults.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import { steer, withDraws, type ForcedDraw, type Policy, type Steered } from "../rules/steering.ts";
import type { Table } from "../rules/table.ts";
import type { Start } from "../state/state.ts";
import type { NamedCase, Sight, Sights } from "./sights.ts";

/** Commands whose last shows something. */
export interface Specimen {
  readonly config: AnyConfig;
  readonly start: Start;
  readonly commands: readonly Command[];
  /** How many events they give. */
  readonly length: number;
}

/** A round from which to search on. */
export interface Lead extends Steered {
  readonly seat: Seat;
}

export interface Seat {
  readonly start: Start;
  readonly table: Table;
}

export interface Find {
  specimen: Specimen;
  lead: Lead | undefined;
  /** Where the lead shows it. */
  seq: number;
  hits: number;
}

/** What setting up any round is worth. */
const EFFORT_PER_ROUND = 30;
/** Past so many draws, a round is left to true chance, so that retriggers end. */
const MOST_STEERED = 1_500;
/** So many times, a case is looked for in every round. After that it is common, and is not worth the time. */
const ENOUGH_HITS = 6;

/** Plays the rounds that it is given under one config, and keeps what they have shown and what they have cost. */
export class Survey {
  readonly finds = new Map<Sight, Find>();
  /** The finds that were made in a round. */
  readonly leads: Sight[] = [];
  /** For each feature that has triggered, the first of its rounds to show each type and value. */
  readonly features = new Map<string, Map<Sight, Lead>>();
  /** The cases that are still looked for in every round. */
  sought: readonly NamedCase[];
  fault: { readonly error: RuleError; readonly command: PlayRound; readonly start: Start } | undefined;
  /** The effort so far, in events and draws, and what it was at the last new find. */
  spent = 0;
  lastNews = 0;
  private readonly sights: Sights;
  private readonly config: AnyConfig;
  private readonly vocabulary: Vocabulary;

  constructor(sights: Sights, config: AnyConfig) {
    this.sights = sights;
    this.sought = sights.cases;
    this.config = config;
    this.vocabulary = vocabularyFor(sights.game, config);
  }

  play(seat: Seat, command: PlayRound, policy: Policy): void {
    const round = this.attempt(seat, command, policy);
    if (round) this.note(round.events, this.specimenOf(seat, round), { ...round, seat });
  }

  /** Chance may never give what a case's own force does, so nothing but that case counts in such a round. */
  playFor(one: NamedCase, seat: Seat, command: PlayRound, policy: Policy): void {
    const round = this.attempt(seat, command, policy);
    if (!round || !this.sights.in(round.events, this.vocabulary, [one]).has(one.sight)) return;
    this.finds.set(one.sight, { specimen: this.specimenOf(seat, round), lead: undefined, seq: 0, hits: 1 });
  }

  /** Nothing that it shows is noted. Undefined where the round is refused, as one past a limit is. */
  attempt({ table, start }: Seat, command: PlayRound, policy: Policy): Steered | undefined {
    this.spent += EFFORT_PER_ROUND;
    const most = this.spent + MOST_STEERED;
    const draws: ForcedDraw[] = [];
    try {
      const round = steer(table, command, (draw) => (++this.spent < most ? policy(draw) : undefined), draws);
      this.spent += round.events.length;
      return round;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof RuleError) this.fault ??= { error, command: withDraws(command, draws), start };
      return undefined;
    }
  }

  note(turn: Turn, specimen: Specimen, lead?: Lead): void {
    const { sights, finds } = this;
    const triggered = ofType(turn, "FeatureTriggered").map(({ feature }) => {
      if (!this.features.has(feature)) this.features.set(feature, new Map());
      return this.features.get(feature)!;
    });
    for (const [sight, seq] of sights.in(turn, this.vocabulary, this.sought)) {
      for (const leads of triggered) if (sight.kind !== "pay" && !leads.has(sight)) leads.set(sight, lead!);
      const find = finds.get(sight);
      if (find) {
        if (++find.hits === ENOUGH_HITS) this.sought = this.sought.filter((one) => one.sight !== sight);
        if (specimen.length < find.specimen.length) Object.assign(find, { specimen, lead: lead ?? find.lead, seq });
        continue;
      }
      finds.set(sight, { specimen, lead, seq, hits: 1 });
      if (lead) this.leads.push(sight);
      this.lastNews = this.spent;
    }
  }

  /** Only after many rounds is it known which fields have too many values to count, or none. */
  dropUncounted(): void {
    const { sights, finds } = this;
    for (const [sight] of finds) if (sights.isOneOfMany(sight) || sights.isNeverSet(sight)) finds.delete(sight);
  }

  private specimenOf({ start }: Seat, { command, events }: Steered): Specimen {
    return { config: this.config, start, commands: [command], length: events.length };
  }
}
