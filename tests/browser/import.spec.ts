import { gunzipSync, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { cutLog, writeLog } from "../../dist/engine/index.js";
import { formatFragment, packLog } from "../../dist/engine/log/link.js";
import { arcana, exported, pick, replaysIn, saved, threeRounds } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

const TOUR = "A tour of the five tarots";
const { log, text, starts } = threeRounds({ notes: [{ seq: 14, text: "look here" }] });

async function hand(page, type, { name, text }) {
  await page.evaluate(
    ([type, name, text]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, name, text],
  );
}

test("a log comes in by picker, drop or paste, once, and goes out as the same bytes", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "bug.arcana.jsonl", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByText(`Imported “bug”: ${log.events.length} events.`)).toBeVisible();
  expect(await studio.position()).toBe(0);

  await studio.holdNotices();
  const again = page.getByRole("status").filter({ hasText: "in the library already" });
  for (const bring of [
    () => hand(page, "drop", { name: "other name", text }),
    () => hand(page, "paste", { text: `See:\n\`\`\`json\n${text}\`\`\`` }),
    () => pick(studio, "Import", "bug.gz", gzipSync(text)),
  ]) {
    await bring();
    await again.getByRole("button", { name: "Dismiss" }).click();
  }
  expect(await replaysIn(studio)).toEqual(["bug", TOUR]);

  const whole = await exported(studio, "Whole replay");
  expect([whole.name, String(whole.bytes)]).toEqual(["bug.arcana.jsonl", text]);
  const packed = await exported(studio, "Whole replay, gzipped");
  expect([packed.name, String(gunzipSync(packed.bytes))]).toEqual(["bug.arcana.jsonl.gz", text]);
});

test("a config opens in the Config view, however it comes", async ({ studio, page }) => {
  const config = (name) => JSON.stringify({ name, features: { death: { spins: 3 } } });
  const utf16 = (name) => Buffer.from(`\uFEFF${config(name)}`, "utf16le");
  const folder = zipSync({ "a/tarots.json": Buffer.from(config("zipped")), "a/symbols.json": Buffer.from("{}") });
  await studio.open();
  for (const [name, bring] of Object.entries({
    picked: () => pick(studio, "Import", "a.txt", utf16("picked")),
    zipped: () => pick(studio, "Import", "a.zip", folder),
    dropped: () => hand(page, "drop", { name: "a", text: config("dropped") }),
    pasted: () => hand(page, "paste", { text: `\`\`\`json\n${config("pasted")}\n\`\`\`` }),
  })) {
    await studio.tab("Replay");
    await bring();
    await expect(page.getByRole("textbox", { name: "Name", exact: true })).toHaveValue(name);
  }
  await pick(studio, "Import", "slip.json", '{\n"features": {"deth": {}}}');
  await expect(page.getByRole("alert").last()).toContainText('slip.json:2: features.deth: unknown key "deth"');
});

test("a file that is not imported is named, and a faulty config changes nothing", async ({ studio, page }) => {
  const drop = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    }, files);
  const wav = "RIFF$\0\0\0WAVEfmt ";
  await studio.open();
  await drop({ "win.dat": wav });
  await expect(page.getByRole("alert").last()).toContainText("win.dat: this is a sound (WAV).");
  await drop({ "symbols.json": '{"name": "half"}', "paytable.json": '{\n"lineBets": 20\n"startBalance": 5}' });
  await expect(page.getByRole("alert").last()).toContainText("paytable.json:3: not valid JSON: expected a comma");
  await expect(page.getByRole("tab", { name: "Replay", selected: true })).toBeVisible();

  await drop({ "symbols.png": "", "symbols.json": '{"frames": {}, "meta": {}}', "win.wav": wav, "bug.jsonl": text });
  const report = page.getByRole("dialog", { name: "Own art" });
  await expect(report).toContainText(/symbols.json: .*this atlas has none/);
  await expect(report).toContainText("win.wav: broken, or not a sound.");
  await expect(report).toContainText("3 not used");
  await studio.button("Close").click();
  await expect(studio.button("Library: bug")).toBeVisible();
  await expect.poll(() => replaysIn(studio)).toEqual(["bug", TOUR]);
});

test("a link that a chat turned into a file opens at its moment, and in the commands", async ({ studio, page }) => {
  const message = `Look: ${studio.address}${formatFragment({ log: packLog(log), at: 14 })}\r\n`;
  await studio.open();
  await pick(studio, "Import", "message.txt", message);
  await expect(page.getByRole("blockquote")).toHaveText("look here");
  expect(arcana(["export", "-", "--as", "log"], message).stdout).toBe(text);
});

test("a log that was just opened can be copied as a test", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "a", text);
  await expect(page.getByText("Imported “a”")).toBeVisible();
  await studio.button("Copy as test").click();
  const first = writeLog(cutLog(log, starts[0]));
  await expect.poll(() => studio.clipboard()).toBe(arcana(["export", "-", "--as", "test"], first).stdout);
});

test("a round or a range goes out as a log of its own", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "a", text);
  await expect(page.getByText("Imported “a”")).toBeVisible();
  await studio.goTo("LowChosen");
  expect(String((await exported(studio, "This round")).bytes)).toBe(writeLog(cutLog(log, starts[1])));

  await studio.button("Export").click();
  await studio.button("A range of rounds…").click();
  await page.getByRole("textbox", { name: "to round" }).fill("3");
  await page.getByRole("checkbox", { name: "Gzipped" }).check();
  const { name, bytes } = await saved(studio, "Log file");
  expect(name).toBe("a-rounds-2-3.arcana.jsonl.gz");
  const shared = { ...log, header: { ...log.header, at: await studio.position() } };
  expect(String(gunzipSync(bytes))).toBe(writeLog(cutLog(shared, starts[1], starts[2])));
});

test("a bad log is refused with its line, and a cut one says what was lost", async ({ studio, page }) => {
  await studio.open();
  await pick(studio, "Import", "gap.jsonl", text.split("\n").toSpliced(4, 1).join("\n"));
  await expect(page.getByRole("alert")).toContainText("gap.jsonl:5: seq: must be 4, not 5");
  expect(await replaysIn(studio)).toEqual([TOUR]);

  await pick(studio, "Import", "stub.jsonl", text.split("\n").slice(0, 4).join("\n"));
  await expect(page.getByRole("alert").last()).toContainText("no whole round is left. Ask for it again");
  expect(await replaysIn(studio)).toEqual([TOUR]);

  await pick(studio, "Import", "cut.jsonl", text.slice(0, -2_000));
  await expect(page.getByRole("alert").last()).toContainText("2 whole rounds kept");
  await studio.playhead.press("End");
  expect(await studio.position()).toBe(starts[2] - 1);
});

test("a long import shows progress, and leaves nothing if it is cancelled or its tab closes", async ({
  studio,
  page,
  context,
  address,
}, info) => {
  const file = info.outputPath("long.arcana.jsonl");
  arcana(["play", "--rounds", "100000", "--out", file]);
  const begun = () =>
    expect
      .poll(() => page.getByRole("progressbar", { name: "Importing" }).evaluate(({ value }) => value))
      .toBeGreaterThan(0);
  await studio.open();
  await pick(studio, "Import", file);
  await begun();
  await page.getByRole("region", { name: "Import" }).getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("region", { name: "Import" })).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);

  await pick(studio, "Import", file);
  await begun();
  await page.close();
  const next = new StudioPage(await context.newPage(), address);
  await next.open();
  expect(await replaysIn(next)).toEqual([TOUR]);
});
