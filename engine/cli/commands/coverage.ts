import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { counted, formatNumber } from "../../events/wording.ts";
import { InputError } from "../../input/errors.ts";
import { playCommandFor } from "../../log/command-line.ts";
import { logLines } from "../../log/write.ts";
import { Coverage, type CoverageReport, type GameCoverage } from "../../regression/coverage.ts";
import { SIGHT_KINDS, type Sight } from "../../regression/sights.ts";
import type { ConfigFlags } from "../flags.ts";
import { checkFolder, fileNameFor } from "../io/destination.ts";
import { EXIT, warn } from "../io/exit.ts";
import { faultText } from "../io/faults.ts";
import { print, writeOutput } from "../io/output.ts";
import { ProgressBar } from "../io/progress.ts";
import { indented, linesOf } from "../io/terminal.ts";
import { loadConfig } from "../load/config.ts";
import { loadGame, loadGameAtHand, type GameAtHand } from "../load/game.ts";
import { logFilesIn, noLogsIn, readWholeLog } from "../load/log-files.ts";

interface CoverageFlags extends ConfigFlags {
  readonly fill?: string;
  readonly json?: boolean;
}

const TITLES: Readonly<Record<Sight["kind"], string>> = {
  type: "Event types",
  value: "Values",
  grid: "Grid sizes",
  pay: "Pays, by count",
  case: "Cases",
};

export async function run(paths: string[], flags: CoverageFlags): Promise<void> {
  const { fill } = flags;
  if (fill !== undefined) checkFolder(fill);
  const atHand = await loadGameAtHand(flags);
  // The folder to fill may be one of those to read, and not be there yet.
  const files = logFilesIn(paths.filter((path) => existsSync(path) || resolve(path) !== (fill && resolve(fill))));
  const coverage = new Coverage();
  if (files.length === 0 || flags.preset !== undefined || flags.config !== undefined) {
    const { game, config } = await loadConfig(flags, atHand.game ?? (await loadGame(flags)).game);
    coverage.settle(game, config);
    if (files.length === 0) warn(`${noLogsIn(paths)} So all that ${config.name} can reach is a gap.`);
  }
  const unreadable = await readInto(
    coverage,
    files.map(({ path }) => path),
    atHand,
  );
  if (coverage.games.size === 0) return;
  search(coverage, atHand);

  const report = coverage.report();
  const filled = fill === undefined ? undefined : await writeFills(coverage, fill);
  if (flags.json) return print(`${JSON.stringify({ ...report, unreadable, filled }, null, 2)}\n`);
  const sections = [...coverage.games.values()].flatMap((own) => linesFor(own, coverage.games.size > 1));
  const outcome = filled ? [`Wrote ${counted(filled.length, "log")} to ${fill}.`] : [];
  await print(linesOf([...sections, summaryOf(report, filled !== undefined), ...outcome]));
}

/** Returns the files that could not be read, having said why. */
async function readInto(coverage: Coverage, paths: readonly string[], atHand: GameAtHand): Promise<string[]> {
  const unreadable: string[] = [];
  for (const path of paths) {
    let log: ReturnType<Coverage["open"]> | undefined;
    try {
      await readWholeLog(path, {
        header: (header) => (log = coverage.open(header, atHand.rulesOf(header))),
        turn: (turn) => log!.turn(turn),
      });
      log!.end();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(faultText(error));
      unreadable.push(path);
      process.exitCode = EXIT.badInput;
    }
  }
  return unreadable;
}

function search(coverage: Coverage, { project }: GameAtHand): void {
  const progress = new ProgressBar();
  for (const [game, own] of coverage.games) {
    for (const done of own.search()) progress.show(done, () => `searching what the configs of ${game.id} can reach`);
    progress.clear();
    for (const { error, config, start, command } of own.faults.slice(0, 1)) {
      const again = playCommandFor(game, { config, start }, command, start, project);
      warn(`a rule threw in a round that chance can give: ${faultText(error)}\nPlay it again with: ${again}`);
      process.exitCode = EXIT.badInput;
    }
  }
}

/** No file that is there already is replaced. */
async function writeFills(coverage: Coverage, folder: string): Promise<string[]> {
  const written: string[] = [];
  for (const log of coverage.fill()) {
    const stem = join(folder, fileNameFor(log.header.title!));
    let file = `${stem}.arcana.jsonl`;
    for (let copy = 2; existsSync(file); copy++) file = `${stem}-${copy}.arcana.jsonl`;
    await writeOutput(file, logLines(log));
    written.push(file);
  }
  return written;
}

function linesFor(own: GameCoverage, isOneOfSeveral: boolean): string[] {
  const { gaps, unreached } = own;
  const reachable = [...own.reachable.keys()];
  const sections = SIGHT_KINDS.flatMap((kind) => {
    const [all, missing] = [reachable, gaps].map((sights) => sights.filter((sight) => sight.kind === kind)) as [
      Sight[],
      Sight[],
    ];
    if (all.length === 0) return [];
    const heading = `${TITLES[kind]}: ${all.length - missing.length} of ${all.length}`;
    return missing.length > 0 ? [`${heading}. Never shown:`, ...indented(listed(missing), 2)] : [heading];
  });
  const beyond = ["Not counted, as no round was found that shows them:", ...indented(listed(unreached), 2)];
  return [...(isOneOfSeveral ? [own.sights.game.title] : []), ...sections, ...(unreached.length > 0 ? beyond : []), ""];
}

/** A line for each case, and for each group of the rest. */
function listed(sights: readonly Sight[]): string[] {
  const rest = sights.filter(({ kind }) => kind !== "case");
  const groups = [...new Set(rest.map(({ group }) => group))].map((group) => {
    const labels = rest.filter((sight) => sight.group === group).map(({ label }) => label);
    return `${group && `${group}: `}${labels.join(", ")}`;
  });
  return [...groups, ...sights.filter(({ kind }) => kind === "case").map(({ name }) => name)];
}

function summaryOf({ logs, rounds, covered, total }: CoverageReport, isFilled: boolean): string {
  const advice = covered < total && !isFilled ? " --fill FOLDER writes a short log for each gap." : "";
  const shown = `${formatNumber(covered)} of the ${formatNumber(total)} things that can be reached`;
  return `In ${counted(logs, "log")} of ${counted(rounds, "round")}: ${shown}.${advice}`;
}
