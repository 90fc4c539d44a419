import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { formatNumber } from "../../events/wording.ts";
import { InputError } from "../../input/errors.ts";
import { formatJson } from "../../input/format-json.ts";
import { newHeader } from "../../log/log.ts";
import { headerLine } from "../../log/write.ts";
import { booksOf, tableOf } from "../../publish/files.ts";
import { planBooks, type Order, type Plan } from "../../publish/plan.ts";
import { decimal, margin, oneIn, percent } from "../../simulation/figures.ts";
import { Weighing } from "../../stake/figures.ts";
import { filesOfMode, HEADER_FILE, INDEX_FILE } from "../../stake/names.ts";
import { mergeDiscoveries } from "../../wand/discoveries.ts";
import { EMPTY_WAND } from "../../wand/state.ts";
import type { GameFlags } from "../flags.ts";
import { aligned } from "../io/chart-text.ts";
import { checkDestination, checkFolder } from "../io/destination.ts";
import { diskFault } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { print, withDraft, writeOutput } from "../io/output.ts";
import { ProgressBar } from "../io/progress.ts";
import { linesOf } from "../io/terminal.ts";
import { loadSetup } from "../load/setup.ts";
import { onWorkers, type Run, type WorkerFlags } from "../threads/workers.ts";

interface PublishFlags extends GameFlags, WorkerFlags, Order {
  readonly out: string;
}

const [BASE, BUY] = ["base", "bonus"];
/** Every file that may be written. The index comes last, as it is what makes a folder an export. */
const FILES = [...[BASE, BUY].flatMap((mode) => Object.values(filesOfMode(mode))), HEADER_FILE, INDEX_FILE];

/** A book is garbage once it is printed, so a worker has no use for more. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 12 };

interface Mode {
  readonly name: string;
  readonly cost: number;
  readonly plan: Plan;
}

export async function run(flags: PublishFlags): Promise<void> {
  const { out } = flags;
  if (flags.force)
    throw new InputError("--force: forced rounds do not have the game's odds, so they are not published.");
  if (flags.buy) throw new InputError(`--buy: a game that has a buy always gets the mode "${BUY}" too. Leave it out.`);
  const setup = await loadSetup(flags);
  checkReplaceable(out);
  const modes = await onWorkers(
    setup,
    flags,
    async (run) => {
      try {
        const planned = await plan(run, flags);
        await writeFolder(out, (draft) => writeFiles(draft, run, planned));
        return planned;
      } catch (error) {
        if (!run.signal.aborted) throw diskFault("write", out, error);
        return undefined;
      }
    },
    WORKER_LIMITS,
  );
  if (!modes) return warn("interrupted. Nothing was written.");
  await print(linesOf(reportOf(modes)));
  for (const { name, plan } of modes) {
    const { settled, error95 } = plan.estimate;
    for (const title of plan.missing) warn(`${name}: ${title} is too rare to be in any book. Allow more --samples.`);
    if (!settled)
      warn(`${name}: the game's own return is known only to ${margin(error95)} points. Allow more --samples.`);
  }
  warn(`wrote ${out}.`);
}

/** A bar for each stage, as the time that one took says nothing of the next. */
function progressOf(mode: string): { onProgress(stage: string, done: number): void; clear(): void } {
  let [shown, bar] = ["", new ProgressBar()];
  return {
    onProgress(stage, done) {
      if (stage !== shown) bar.clear();
      if (stage !== shown) [shown, bar] = [stage, new ProgressBar()];
      bar.show(done, () => `${mode}: ${stage}`);
    },
    clear: () => bar.clear(),
  };
}

async function plan({ pool, play, signal }: Run, order: Order): Promise<Mode[]> {
  const { buy } = play.config;
  const modes: Mode[] = [];
  for (const { name, cost } of [{ name: BASE, cost: 1 }, ...(buy ? [{ name: BUY, cost: buy.cost }] : [])]) {
    const { onProgress, clear } = progressOf(name);
    const planned = planBooks(pool, { ...play, buy: name === BUY }, order, { signal, onProgress });
    modes.push({ name, cost, plan: await planned.finally(clear) });
  }
  return modes;
}

async function writeFiles(folder: string, { pool, play, signal }: Run, modes: readonly Mode[]): Promise<void> {
  let wand = play.wand ?? EMPTY_WAND;
  for (const { name, plan } of modes) {
    const { events, weights } = filesOfMode(name);
    const { onProgress, clear } = progressOf(name);
    const books = booksOf(pool, { ...play, buy: name === BUY }, plan.rounds, {
      ...{ signal, onProgress },
      onDiscoveries: (found) => (wand = { ...wand, discoveries: mergeDiscoveries(wand.discoveries, found) }),
    });
    await writeOutput(join(folder, events), books).finally(clear);
    await writeOutput(join(folder, weights), tableOf(plan.rounds));
  }
  const header = newHeader(play.game, play.config, { balance: play.config.startBalance, wand });
  const index = { modes: modes.map(({ name, cost }) => ({ name, cost, ...filesOfMode(name) })) };
  await writeOutput(join(folder, HEADER_FILE), headerLine(header));
  await writeOutput(join(folder, INDEX_FILE), formatJson(index));
}

/** Of what is there, only what this command wrote before may be replaced. */
function checkReplaceable(folder: string): void {
  checkFolder(folder);
  const there = FILES.filter((name) => checkDestination(join(folder, name)).existing);
  if (there.length === 0 || (there.includes(HEADER_FILE) && there.includes(INDEX_FILE))) return;
  throw new InputError(`cannot write ${folder}: Arcana did not publish its ${there.at(-1)}. Name another folder.`);
}

/** The files are made apart, and take their places only once all are whole. */
async function writeFolder(folder: string, write: (draft: string) => Promise<void>): Promise<void> {
  const isNew = !existsSync(folder);
  const parent = isNew ? dirname(resolve(folder)) : folder;
  if (!existsSync(parent)) mkdirSync(parent, { recursive: true });
  await withDraft(parent, async (draft) => {
    mkdirSync(draft);
    await write(draft);
    if (isNew) return renameSync(draft, folder);
    const written = readdirSync(draft);
    for (const name of FILES) {
      if (written.includes(name)) renameSync(join(draft, name), join(folder, name));
      else rmSync(join(folder, name), { force: true });
    }
  });
}

function reportOf(modes: readonly Mode[]): string[] {
  const rows = modes.map(({ name, cost, plan: { rounds } }) => {
    const weighing = new Weighing();
    for (const { weight, payout } of rounds) weighing.add(weight, payout);
    const { rtp, hitRate, deviation, largest } = weighing.figures(cost)!;
    const figures = [percent(rtp, 3), percent(hitRate), decimal(deviation, 2), `${formatNumber(largest.win)}×`];
    return [name, formatNumber(cost), formatNumber(rounds.length), ...figures, `1 in ${oneIn(largest.chance)}`];
  });
  return aligned([["Mode", "Cost", "Books", "Return", "Hit rate", "Deviation", "Largest win", "Its odds"], ...rows]);
}
