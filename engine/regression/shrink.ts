import { ofType, type Turn } from "../events/turns.ts";
import { InputError, quote } from "../input/errors.ts";
import type { AnyHeader } from "../log/header.ts";
import { breachOf, type AnyInvariant, type Breach } from "../log/invariant.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import { playableConfig } from "../log/table.ts";
import { matchesIn } from "../pattern/match.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { commandOf, type PlayRound } from "../rules/commands.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import { Shrinker } from "./shrinker.ts";
import type { Work } from "./work.ts";

/** What makes a round worth keeping. With both, it must match the one and fail the other. */
interface Quarry {
  readonly pattern?: Pattern | undefined;
  readonly invariant?: AnyInvariant | undefined;
}

interface Shrunk {
  readonly command: PlayRound;
  readonly events: Turn;
  /** How many events the round had. */
  readonly before: number;
}

/** Shrinks a round that is played as the first of a log with this header, whose config has been checked. */
export function* shrinkRound(game: Ruleset, header: AnyHeader, command: PlayRound, quarry: Quarry): Work<Shrunk> {
  const { pattern, invariant } = quarry;
  const table = new Table(game, header.config, header.start);
  const matches = (round: Turn): boolean => !pattern || matchesIn(pattern, round).length > 0;
  const breachIn = (round: Turn): Breach | undefined => invariant && breachOf(invariant, header, round);
  const original = table.preview(command);
  const place = `round ${command.round} of seed ${command.seed}`;
  if (!matches(original)) throw new InputError(`${quote(pattern!.text)} does not match in ${place}.`);
  const manner = breachIn(original)?.manner;
  if (invariant && manner === undefined) throw new InputError(`the invariant holds in ${place}.`);

  // An invariant that trips over a round with too little in it has not found the same fault.
  const holds = (round: Turn): boolean => matches(round) && breachIn(round)?.manner === manner;
  const shrunk = yield* new Shrinker(table, command, holds).shrink();
  const events = table.preview(shrunk.command);
  return { command: shrunk.command, events, before: original.length };
}

/** A log of one round, shrunk on today's rules. Its notes and timings were on other events, so they are left behind. */
export function* shrinkLog(game: Ruleset, { header, events }: AnyLog, quarry: Quarry): Work<AnyLog> {
  const rounds = ofType(events, "RoundStarted");
  if (rounds.length !== 1 || events[0] !== rounds[0]) {
    throw new InputError("only a log of one round can be shrunk. Cut that round out first.");
  }
  const fresh = newHeader(game, playableConfig(header, game), header.start);
  const shrunk = yield* shrinkRound(game, fresh, commandOf(rounds[0]!) as PlayRound, quarry);
  return { header: fresh, events: shrunk.events };
}
