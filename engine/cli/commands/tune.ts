import { join } from "node:path";
import { changesFrom } from "../../config/changes.ts";
import { counted } from "../../events/wording.ts";
import { InputError, within } from "../../input/errors.ts";
import { formatJson } from "../../input/format-json.ts";
import { shellLine } from "../../log/command-line.ts";
import { parseKnobs } from "../../tuning/adjust.ts";
import * as words from "../../tuning/tables.ts";
import { labelOf, parseReturns, parseTargets, type Target } from "../../tuning/targets.ts";
import { tune, type Outcome, type Tuned, type Tuning } from "../../tuning/tune.ts";
import type { GameFlags } from "../flags.ts";
import { aligned } from "../io/chart-text.ts";
import { checkDestination } from "../io/destination.ts";
import { STANDARD } from "../io/disk.ts";
import { EXIT, warn } from "../io/exit.ts";
import { print, writeOutput } from "../io/output.ts";
import { printable } from "../io/terminal.ts";
import { isSheetName } from "../load/document.ts";
import { loadSetup } from "../load/setup.ts";
import { onWorkers, type WorkerFlags } from "../threads/workers.ts";

interface TuneFlags extends Omit<GameFlags, "from" | "bet" | "force">, WorkerFlags {
  readonly rtp: readonly string[];
  readonly adjust: readonly string[];
  readonly target?: readonly string[];
  readonly anyOrder?: boolean;
  readonly out: string;
  readonly json?: boolean;
}

/** A result, with its layer and where that goes. One that was interrupted is not written. */
interface Filed extends Tuned {
  readonly layer: object;
  readonly file: string | null;
}

export async function run(flags: TuneFlags): Promise<void> {
  const returns = within("--rtp", () => parseReturns(...flags.rtp));
  const files = filesFor(flags.out, returns);
  const setup = await loadSetup({ ...flags, from: 1, bet: 1 });
  const targets = within("--target", () => parseTargets(setup.game, ...(flags.target ?? [])));
  const knobs = within("--adjust", () => parseKnobs(setup, ...flags.adjust));
  for (const file of files) checkDestination(file);

  const tuning = await onWorkers(setup, flags, ({ pool, play, signal, progress }) => {
    const onProgress = (soFar: Tuning): void => {
      // The pilot, which comes first, counts for nothing in the progress.
      if (soFar.results.length === 0) progress.forgetPace();
      progress.show(soFar.done, () => words.progressText(soFar));
    };
    return tune(pool, play, { returns, targets, knobs, anyOrder: flags.anyOrder }, { signal, onProgress });
  });
  const results = tuning.results.map((result, at): Filed => {
    const file = result.verdict === "unfinished" ? null : files[at]!;
    return { ...result, file, layer: changesFrom(setup.config, result.config) };
  });
  const written = results.filter(({ file }) => file !== null);
  const complete = written.length === returns.length;

  // Printed first, so that a file that cannot be written does not lose a long run.
  await print(flags.json ? jsonOf(tuning, results, complete) : results.map(textOf).join("\n"));
  for (const { file, layer } of written) await writeOutput(file!, formatJson(layer));
  if (written.length > 0) {
    const names = written.map(({ file }) => file).join(", ");
    warn(`wrote ${names}. A layer goes over the config that was tuned: ${flagsFor(flags, written[0]!.file!)}`);
  }
  const refusals = words.refusalsText(tuning);
  if (refusals) warn(refusals);
  if (!complete) return warn(`interrupted, so ${files.slice(written.length).join(", ")} could not be written.`);
  explainMisses(results);
}

/** For several returns, `tuned.json` stands for `tuned-94.json` and the like. */
function filesFor(out: string, returns: readonly Target[]): string[] {
  if (out === STANDARD) throw new InputError("--out must name a file. With --json, the layer is printed too.");
  if (isSheetName(out))
    throw new InputError(`--out: a layer is JSON, and ${out} would be read as a spreadsheet. Name a .json file.`);
  if (/(^|[/\\])\.{0,2}$/.test(out)) throw new InputError(`--out must name a file, as in ${join(out, "tuned.json")}.`);
  if (returns.length === 1) return [out];
  return returns.map((target) => out.replace(/(\.json\w?)?(\.gz)?$/i, (ending) => `-${labelOf(target)}${ending}`));
}

function flagsFor({ game, preset, config = [] }: TuneFlags, file: string): string {
  return shellLine([
    ...(game === undefined ? [] : ["--game", game]),
    ...(preset === undefined ? [] : ["--preset", preset]),
    ...[...config, file].flatMap((layer) => ["--config", layer]),
  ]);
}

function explainMisses(results: readonly Filed[]): void {
  const missed = results.filter(({ verdict }) => verdict === "missed");
  if (missed.length === 0) return;
  process.exitCode = EXIT.finding;
  for (const result of missed) warn(`out of reach. ${result.file} holds the nearest: ${words.missText(result)}`);
  const order = missed.some(({ isHeldByOrder }) => isHeldByOrder)
    ? ", or let symbols pass one another with --any-order"
    : "";
  warn(`name more in --adjust, or give a target a wider range${order}.`);
}

function textOf(result: Filed): string {
  const { outcomes, changes, file } = result;
  const rows = outcomes.map((outcome) => [outcome.title, ...words.cellsOf(outcome)].map(printable));
  const marks = ["", ...outcomes.map(({ met }) => (result.verdict === "unfinished" ? "" : met ? "met" : "MISSED"))];
  const widest = Math.max(...changes.map(({ path }) => path.length));
  const lines = [
    `${printable(file ?? "Interrupted")}: ${changes.length === 0 ? "no change" : counted(changes.length, "change")}`,
    ...changes.map((change) => printable(`  ${change.path.padEnd(widest)}  ${words.changeText(change)}`)),
    "",
    ...aligned([["", ...words.OUTCOME_COLUMNS], ...rows]).map((line, at) => `  ${line}  ${marks[at]}`.trimEnd()),
    "",
    ...words.notesOn(result),
  ];
  return `${lines.join("\n")}\n`;
}

function jsonOf({ tried, refused }: Tuning, results: readonly Filed[], complete: boolean): string {
  const targetOf = (outcome: Outcome): object => {
    const { name, met, value } = outcome;
    const [before, after] = [outcome.before, outcome.after].map((reading) => words.asWritten(outcome, reading));
    const target = words.asWritten(outcome, { value, error95: 0 }).value;
    return { name, met, before, after, target, range: words.rangeOf(outcome) };
  };
  return formatJson({
    complete,
    results: results.map(({ file, verdict, outcomes, rounds, changes, layer }) => {
      return { file, met: verdict === "met", targets: outcomes.map(targetOf), rounds, changes, layer };
    }),
    tried,
    refused,
  });
}
