import type { AnyForce } from "../../events/force.ts";
import { counted, formatNumber } from "../../events/wording.ts";
import { InputError } from "../../input/errors.ts";
import { breachOf } from "../../log/invariant.ts";
import { newHeader } from "../../log/log.ts";
import { parsePattern } from "../../pattern/parse.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { LoadedInvariant } from "../../project/load.ts";
import { shrinkRound } from "../../regression/shrink.ts";
import { finish } from "../../regression/work.ts";
import { vocabularyFor } from "../../rules/ruleset.ts";
import { Table } from "../../rules/table.ts";
import { findRounds, type Finds } from "../../simulation/find.ts";
import { startFor } from "../../simulation/play.ts";
import type { GameFlags } from "../flags.ts";
import { checkDestination } from "../io/destination.ts";
import { EXIT, warn } from "../io/exit.ts";
import { writeOutput } from "../io/output.ts";
import { loadInvariant } from "../load/invariant.ts";
import { loadSetup, type Setup } from "../load/setup.ts";
import { onAnyWorkers, type QueueFlags } from "../threads/queue.ts";
import { logOfRounds } from "./play.ts";

interface FindFlags extends GameFlags, QueueFlags {
  readonly limit: number;
  readonly rounds: number;
  readonly out?: string;
  readonly invariant?: string;
  readonly shrink?: boolean;
}

const MOST_NAMED = 10;

export async function run(text: string | undefined, flags: FindFlags): Promise<void> {
  const { limit, from } = flags;
  if (text === undefined && flags.invariant === undefined) {
    throw new InputError("missing required argument 'pattern'. Give one, or --invariant FILE, or both.");
  }
  const setup = await loadSetup(flags);
  const pattern = text === undefined ? undefined : parsePattern(text, vocabularyFor(setup.game, setup.config));
  const own = flags.invariant === undefined ? undefined : await loadInvariant(flags.invariant);
  checkDestination(flags.out);
  const span = { from, count: Math.min(flags.rounds, Number.MAX_SAFE_INTEGER - from + 1) };
  const command = { name: "find", asks: [text, span, limit], invariant: own };
  const { rounds, searched } = await onAnyWorkers(setup, flags, command, ({ pool, play, signal, progress }) => {
    const onProgress = (soFar: Finds): void =>
      progress.show(soFar.searched / span.count, () => `${soFar.rounds.length} of ${formatNumber(limit)} found`);
    return findRounds(pool, play, span, { pattern, invariantUrl: own?.url, limit }, { signal, onProgress });
  });

  const where = `in ${counted(searched, "round")} of seed ${flags.seed}, from round ${from}`;
  const more =
    from + searched <= Number.MAX_SAFE_INTEGER ? ` Search on with --from ${from + searched}, or raise --rounds.` : "";
  if (rounds.length === 0) {
    process.exitCode ??= EXIT.finding;
    return warn(`nothing ${own ? "fails the invariant" : "matches"} ${where}.${more}`);
  }
  const { forces, remarks } = lookInto(setup, rounds, pattern, own, flags.shrink === true);
  await writeOutput(flags.out, logOfRounds(setup, rounds, rounds.length, forces));
  const named = `${rounds.slice(0, MOST_NAMED).join(", ")}${rounds.length > MOST_NAMED ? ", …" : "."}`;
  if (rounds.length === limit) warn(`found ${counted(limit, "round")} ${where}: ${named}`);
  else warn(`found only ${formatNumber(rounds.length)} of ${formatNumber(limit)} ${where}: ${named}${more}`);
  for (const remark of remarks.slice(0, MOST_NAMED)) warn(remark);
}

/** For the rounds that were found: the force that shrinks each, if they are to be shrunk, and what to say of them. */
function lookInto(
  setup: Setup,
  rounds: readonly number[],
  pattern: Pattern | undefined,
  own: LoadedInvariant | undefined,
  shrinks: boolean,
): { forces: Map<number, AnyForce | undefined>; remarks: string[] } {
  const { game, config, seed, betPerLine, buy, force } = setup;
  const header = newHeader(game, config, startFor(setup, 1));
  const forces = new Map<number, AnyForce | undefined>();
  const remarks: string[] = [];
  for (const round of shrinks ? rounds : rounds.slice(0, own ? MOST_NAMED : 0)) {
    const command = { type: "PlayRound", seed, round, betPerLine, buy, force } as const;
    const shrunk = shrinks
      ? finish(shrinkRound(game, header, command, { pattern, invariant: own?.invariant }))
      : undefined;
    const events = shrunk?.events ?? new Table(game, config, header.start).run(command);
    if (shrunk) {
      forces.set(round, shrunk.command.force);
      remarks.push(`shrank round ${round} from ${formatNumber(shrunk.before)} to ${counted(events.length, "event")}.`);
    }
    const breach = own && breachOf(own.invariant, header, events);
    if (breach)
      remarks.push(
        `round ${round} fails: ${"thrown" in breach ? own.describeFault(breach.thrown) : "the invariant returned false."}`,
      );
  }
  return { forces, remarks };
}
