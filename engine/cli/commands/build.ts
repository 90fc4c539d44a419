import { shellLine } from "../../log/command-line.ts";
import { newHeader } from "../../log/log.ts";
import { playablePage } from "../../log/playable-page.ts";
import type { Project } from "../../project/index.ts";
import { costOf } from "../../rules/cost.ts";
import { vocabularyFor } from "../../rules/ruleset.ts";
import { Table } from "../../rules/table.ts";
import { sheetOf } from "../../timeline/retime.ts";
import type { GameFlags } from "../flags.ts";
import { STANDARD } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { writeOutput } from "../io/output.ts";
import { loadCueSheet, savedSheetsOf } from "../load/cues.ts";
import { loadSetup, type Setup } from "../load/setup.ts";
import { builtPage } from "../site/pages.ts";
import { carriedAssets } from "../site/project-folder.ts";
import { rulesScriptOf, viewScriptOf } from "../site/project-scripts.ts";

interface BuildFlags extends GameFlags {
  readonly out?: string;
  readonly cues?: string;
  readonly debug?: boolean;
}

export async function run(flags: BuildFlags): Promise<void> {
  const template = builtPage("playable.html");
  const setup = await loadSetup(flags);
  const { game, project, config, seed, from, betPerLine, buy, force, wand, balance = config.startBalance } = setup;
  tryFirstRound(setup);
  const vocabulary = vocabularyFor(game, config);
  const cues = flags.cues === undefined ? undefined : await loadCueSheet(flags.cues, flags, vocabulary);
  const header = { ...newHeader(game, config, { balance, wand }), cues };
  const assets = carriedAssets(project, sheetOf(header, vocabulary), vocabulary);
  const [rules, view] = project ? [await rulesScriptOf(project), await viewScriptOf(project)] : [];
  const playable = { header, seed, from, betPerLine, buy, force, debug: flags.debug ?? false, assets };
  const page = playablePage(template, playable, {
    rules: rules && { code: rules.code, hash: rules.script.hash },
    view: view && { code: view.code, hash: view.script.hash },
  });
  const { out = `${game.id}.html` } = flags;
  await writeOutput(out, page);
  if (out !== STANDARD) warn(`wrote ${out}. It plays offline, in any browser.`);
  if (project && !cues) warnOfUnusedSheet(project);
}

/** Whoever has saved a sheet would expect the build to play it. */
function warnOfUnusedSheet({ file }: Project): void {
  const [sheet] = savedSheetsOf(file);
  if (sheet) warn(`the build has the normal timings. For your own, pass --cues ${shellLine([sheet])}`);
}

/** A force that the rules refuse, or rules that throw, are better met here than by whoever is sent the file. */
function tryFirstRound({ game, config, seed, from, betPerLine, buy, force, wand, blame }: Setup): void {
  const { start } = newHeader(game, config, { balance: costOf(config, betPerLine, buy), wand });
  try {
    new Table(game, config, start).preview({ type: "PlayRound", seed, round: from, betPerLine, buy, force });
  } catch (error) {
    throw blame(error);
  }
}
