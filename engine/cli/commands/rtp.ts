import { within } from "../../input/errors.ts";
import { formatJson } from "../../input/format-json.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { DEFAULT_GOAL, estimateReturn, type Estimate } from "../../simulation/estimate.ts";
import { margin, percent } from "../../simulation/figures.ts";
import { doubtsOf, isExactInParts, methodOf, partsOf, variationOf } from "../../simulation/return-tables.ts";
import { estimateVariation, parseVariation, type VariedEstimate } from "../../simulation/vary.ts";
import type { GameFlags } from "../flags.ts";
import { chartText } from "../io/chart-text.ts";
import { EXIT, warn } from "../io/exit.ts";
import { print } from "../io/output.ts";
import { loadSetup } from "../load/setup.ts";
import { onAnyWorkers, type QueueFlags } from "../threads/queue.ts";

interface RtpFlags extends Omit<GameFlags, "from" | "bet" | "force">, QueueFlags {
  readonly seconds: number;
  readonly json?: boolean;
  readonly vary?: readonly string[];
}

export async function run(flags: RtpFlags): Promise<void> {
  const { vary, json, seconds } = flags;
  const setup = await loadSetup({ ...flags, from: 1, bet: 1 });
  const variation = vary === undefined ? undefined : within("--vary", () => parseVariation(setup, ...vary));
  const goal = { ...DEFAULT_GOAL, seconds };

  const command = { name: "rtp", asks: vary };
  const estimates = await onAnyWorkers<Estimate[]>(setup, flags, command, async ({ pool, play, signal, progress }) => {
    const started = pool.now();
    const show = ({ rtp, error95 }: Estimate): void => {
      const byPrecision = variation ? 0 : (goal.error95 / error95) ** 2;
      const byTime = (pool.now() - started) / 1000 / seconds;
      progress.show(Math.max(byPrecision, byTime), () => `return ${percent(rtp, 3)} ${margin(error95)}`);
    };
    if (!variation) {
      const estimate = await estimateReturn(pool, play, goal, { signal, onProgress: show });
      progress.clear();
      await print(json ? formatJson(estimate) : textOf(play.game, estimate));
      return [estimate];
    }
    const rows = await estimateVariation(pool, play, variation, goal, {
      signal,
      onProgress: (soFar) => show(soFar.at(-1)!),
    });
    const { paths } = variation;
    progress.clear();
    await print(json ? tableJson(paths, rows) : `${chartText(variationOf(play.game, paths, rows), () => "")}\n`);
    return rows;
  });

  if (estimates.every(({ settled }) => settled)) return;
  doubtsOf(setup.game, estimates).forEach((doubt) => warn(doubt));
  const short = `before the return settled to ${margin(goal.error95)} points`;
  warn(
    process.exitCode === EXIT.interrupted
      ? `interrupted ${short}.`
      : `time ran out ${short}. Allow more with --seconds.`,
  );
}

/** One setting has a `path` and each row a `value`. Several have lists of them. */
function tableJson(paths: readonly string[], rows: readonly VariedEstimate[]): string {
  if (paths.length > 1) return formatJson({ paths, rows });
  return formatJson({
    path: paths[0],
    values: rows.map(({ values, ...estimate }) => ({ value: values[0], ...estimate })),
  });
}

function textOf(game: Ruleset, estimate: Estimate): string {
  const precision = isExactInParts(estimate) ? "exactly" : `${margin(estimate.error95)} at 95%`;
  const headline = `Return ${percent(estimate.rtp, 3)} ${precision}`;
  return `${[headline, chartText(partsOf(game, estimate)), methodOf(estimate)].join("\n\n")}\n`;
}
