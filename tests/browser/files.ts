import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { createGame, writeLog } from "../../dist/engine/index.js";
import { inShell } from "../support/shell.ts";

const MAIN = "dist/engine/cli/main.js";

export const MARKUP = `</script><!-- <img src="https://example.invalid/x" onerror="alert(1)"> $& '`;

/** A plain round, a Cups round and a Death round. */
export function threeRounds(header = {}) {
  const game = createGame({ seed: 67890 });
  const forced = (tarotType, ...columns) => ({ force: { tarots: [{ tarotType, columns }] } });
  const rounds = [{ force: { tarots: [] } }, forced("T_CUPS", 0, 3), forced("T_DEATH", 1, 2)].map(game.playRound);
  const log = { header: { ...game.log.header, ...header }, events: game.log.events };
  return { log, text: writeLog(log), starts: rounds.map(([{ seq }]) => seq) };
}

/** Answers the file picker that a button opens. */
export async function pick(studio, button, name, content) {
  const chooser = studio.page.waitForEvent("filechooser");
  await studio.button(button).click();
  await (
    await chooser
  ).setFiles(content === undefined ? name : { name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The file that a button saves. */
export async function saved(studio, button) {
  const download = studio.page.waitForEvent("download");
  await studio.button(button).click();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function exported(studio, item) {
  await studio.button("Export").click();
  return saved(studio, item);
}

/** Runs a copied line in a shell, as it is, and compares its log with the export of the playhead's round. */
export async function expectSameAsExport(studio, line) {
  const file = test.info().outputPath("exported.arcana.jsonl");
  writeFileSync(file, (await exported(studio, "This round")).bytes);
  const { stdout, stderr } = inShell(line);
  expect(stderr).toBe("");
  expect(arcana(["diff", file, "-"], stdout)).toMatchObject({ status: 0, stderr: "" });
}

export async function replaysIn(studio) {
  await studio.button(/^Library/).click();
  const rows = await studio.page
    .getByRole("list", { name: "Replays", exact: true })
    .getByRole("listitem")
    .allInnerTexts();
  await studio.page.keyboard.press("Escape");
  return rows.map((row) => row.split("\n")[0]);
}

/** Runs `arcana studio` on a free port, for as long as `use` takes. */
export async function withServer(args, use) {
  const child = spawn(process.execPath, [MAIN, "studio", ...args, "--port", "0", "--no-open"]);
  try {
    await use(new URL(String((await once(child.stdout, "data"))[0]).trim()));
  } finally {
    child.kill();
  }
}

export function arcana(args, input) {
  return spawnSync(process.execPath, [MAIN, ...args], { input, encoding: "utf8" });
}
