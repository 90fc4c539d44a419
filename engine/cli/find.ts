import { counted, formatNumber } from "../events/wording.ts";
import { parsePattern } from "../pattern/parse.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import { findRounds, type Finds } from "../simulation/find.ts";
import { checkDestination } from "./destination.ts";
import { EXIT, warn } from "./exit.ts";
import type { GameFlags } from "./flags.ts";
import { writeOutput } from "./output.ts";
import { loadSetup, logOfRounds } from "./setup.ts";
import { onWorkers, type WorkerFlags } from "./workers.ts";

interface FindFlags extends GameFlags, WorkerFlags {
  readonly limit: number;
  readonly rounds: number;
  readonly out?: string;
}

const MOST_NAMED = 10;

export async function run(text: string, flags: FindFlags): Promise<void> {
  const { limit, from } = flags;
  const setup = await loadSetup(flags);
  const pattern = parsePattern(text, vocabularyFor(setup.game, setup.config));
  checkDestination(flags.out);
  const span = { from, count: Math.min(flags.rounds, Number.MAX_SAFE_INTEGER - from + 1) };
  const { rounds, searched } = await onWorkers(setup, flags, ({ pool, play, signal, progress }) => {
    const onProgress = (soFar: Finds): void =>
      progress.show(soFar.searched / span.count, () => `${soFar.rounds.length} of ${formatNumber(limit)} found`);
    return findRounds(pool, play, span, { pattern, limit }, { signal, onProgress });
  });

  const where = `in ${counted(searched, "round")} of seed ${flags.seed}, from round ${from}`;
  const more =
    from + searched <= Number.MAX_SAFE_INTEGER ? ` Search on with --from ${from + searched}, or raise --rounds.` : "";
  if (rounds.length === 0) {
    process.exitCode ??= EXIT.finding;
    return warn(`nothing matches ${where}.${more}`);
  }
  await writeOutput(flags.out, logOfRounds(setup, rounds, rounds.length));
  const named = `${rounds.slice(0, MOST_NAMED).join(", ")}${rounds.length > MOST_NAMED ? ", …" : "."}`;
  if (rounds.length === limit) warn(`found ${counted(limit, "round")} ${where}: ${named}`);
  else warn(`found only ${formatNumber(rounds.length)} of ${formatNumber(limit)} ${where}: ${named}${more}`);
}
