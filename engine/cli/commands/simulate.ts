import { counted, formatNumber } from "../../events/wording.ts";
import { formatJson } from "../../input/format-json.ts";
import { POSIX } from "../../log/command-line.ts";
import { margin, percent } from "../../simulation/figures.ts";
import type { Play } from "../../simulation/play.ts";
import { replayCommand } from "../../simulation/replay.ts";
import { reportOf } from "../../simulation/report.ts";
import { simulate } from "../../simulation/simulate.ts";
import type { Summary } from "../../simulation/summary.ts";
import { chartsOf, headlinesOf, largestWinsOf } from "../../simulation/tables.ts";
import type { GameFlags } from "../flags.ts";
import { aligned, chartText } from "../io/chart-text.ts";
import { checkDestination } from "../io/destination.ts";
import { warn } from "../io/exit.ts";
import { print, writeOutput } from "../io/output.ts";
import { loadSetup } from "../load/setup.ts";
import { onAnyWorkers, type QueueFlags } from "../threads/queue.ts";
import { playOf } from "../threads/workers.ts";

interface SimulateFlags extends GameFlags, QueueFlags {
  readonly rounds: number;
  readonly json?: boolean;
  readonly report?: string;
}

export async function run(flags: SimulateFlags): Promise<void> {
  const setup = await loadSetup(flags);
  const play = playOf(setup);
  if (flags.report !== undefined) checkDestination(flags.report);
  const span = { from: flags.from, count: flags.rounds };
  const summary = await onAnyWorkers(setup, flags, { name: "simulate", asks: span }, ({ pool, signal, progress }) => {
    const onProgress = ({ rounds, rtp, error95 }: Summary): void =>
      progress.show(rounds / flags.rounds, () => `return ${percent(rtp, 3)} ${margin(error95)}`);
    return simulate(pool, play, span, { signal, onProgress });
  });
  const complete = summary.rounds === flags.rounds;
  if (!complete)
    warn(
      `interrupted: these figures are of the first ${formatNumber(summary.rounds)} of ${counted(flags.rounds, "round")}.`,
    );
  // Printed first, so that a report that cannot be written does not lose a long run.
  await print(flags.json ? jsonOf(play, summary, complete) : textOf(play, summary));
  if (flags.report !== undefined) await writeOutput(flags.report, reportOf(play, summary));
}

function jsonOf(play: Play, summary: Summary, complete: boolean): string {
  const largestWins = summary.largestWins.map((large) => ({ ...large, command: replayCommand(play, large, POSIX) }));
  const { figures, course, ...general } = summary;
  return formatJson({
    complete,
    ...general,
    largestWins,
    ...(play.game.shownFigures?.(figures) ?? { figures }),
    course,
  });
}

function textOf(play: Play, summary: Summary): string {
  const figures = [
    ...headlinesOf(summary),
    { label: "Total bet", value: formatNumber(summary.totalBet), note: "credits" },
    { label: "Total win", value: formatNumber(summary.totalWin), note: "credits" },
  ];
  const lines = aligned(figures.map(({ label, value }) => [label, value]));
  const largest = largestWinsOf(summary);
  const blocks = [
    lines.map((line, at) => `${line}  ${figures[at]!.note}`.trimEnd()).join("\n"),
    ...chartsOf(play.game, summary).map((chart) => chartText(chart)),
    ...(largest.rows.length > 0 ? [chartText(largest, ({ example }) => replayCommand(play, example!, POSIX))] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
