import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { strToU8, unzipSync, zipSync } from "fflate";
import sirv from "sirv";
import { createGame, extendConfig, presets, writeLog } from "../../dist/engine/index.js";
import { vocabularyOf } from "../../dist/engine/log/games.js";
import { sheetsOf } from "../../dist/engine/timeline/sheets.js";
import { arcana, exported, MARKUP, pick, replaysIn, saved, threeRounds, withServer } from "./files.ts";
import { distance } from "./pictures.ts";
import { expect, StudioPage, test } from "./studio.ts";

const { text, starts } = threeRounds({
  title: "Cups bug",
  cues: sheetsOf(vocabularyOf({ config: presets.lines })).turbo,
});
const picture = (studio) => studio.viewport.locator("canvas").screenshot();

/** Someone else's browser. It records every request, and its errors fail the test too. */
async function stranger(browser, errors, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1600, height: 1000 }, ...options });
  const requests = [];
  context.on("request", (sent) => /^(data|blob):/.test(sent.url()) || requests.push(sent.url()));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("dialog", (dialog) => errors.push(`A script ran: ${dialog.message()}`));
  return Object.assign(new StudioPage(await context.newPage(), address), { requests });
}

async function openLog(studio, content) {
  await studio.open();
  await studio.holdNotices();
  await pick(studio, "Import", "a", content);
  await studio.page.getByRole("status").filter({ hasText: "Imported" }).getByRole("button").click();
}

/** Gives COIN a plain magenta picture. */
async function dropArt(studio) {
  await studio.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(64, 64);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 64, 64);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "COIN.png"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  });
  await expect(studio.page.getByRole("dialog")).toContainText("COIN.png");
  await studio.page.keyboard.press("Escape");
}

async function showsMagenta(studio) {
  const png = [...(await picture(studio))];
  return studio.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer).includes(0xffff00ff);
  }, png);
}

test("a link shows the sender's frame, and no server sees it", async ({ studio, page, browser, errors, address }) => {
  await openLog(studio, text);
  await studio.goTo("CellConverted", 1);
  for (let frames = 0; frames < 2; frames++) await studio.playhead.press("ArrowLeft");
  await studio.toggleOverlay("Coordinates");
  await page.mouse.move(0, 0);
  const [seq, sent] = [await studio.position(), await picture(studio)];
  await studio.button("Share").click();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await studio.button("Copy link").click();
  await expect(page.getByText("Copied the link.")).toBeVisible();
  const link = await studio.clipboard();
  expect(link.length).toBeLessThan(2_000);

  const other = await stranger(browser, errors, link);
  await other.open();
  await expect(other.button(/^Library/)).toContainText("Cups bug");
  expect(await other.position()).toBe(seq - starts[1] + 1);
  // The link rounds the playhead, which can tip a fading colour by one level. The next frame is much further off.
  await expect.poll(async () => distance(page, sent, await picture(other))).toBeLessThan(0.01);
  await other.playhead.press("ArrowRight");
  await expect.poll(async () => distance(page, sent, await picture(other))).toBeGreaterThan(0.01);
  expect(other.requests.filter((url) => !url.startsWith(address) || url.length > 200)).toEqual([]);

  await other.spin();
  await other.saved();
  const end = await other.position();
  await other.reload();
  expect(await other.position()).toBe(end);

  await page.getByRole("radio", { name: "Whole replay" }).check();
  await expect(page.getByText("too long for some chats")).toBeVisible();
});

test("a link that is damaged, or points elsewhere, says so and fetches nothing", async ({ studio, page }) => {
  const requests = [];
  page.on("request", (sent) => requests.push(sent.url()));
  await studio.open("#log=9.abc");
  await expect(page.getByRole("alert")).toContainText("has version 9");
  const elsewhere = studio.address.replace("127.0.0.1", "localhost");
  await page.evaluate((url) => (location.hash = `open=${url}a.jsonl`), elsewhere);
  await expect(page.getByRole("alert").last()).toContainText("is not on this site");
  expect(requests.filter((url) => url.startsWith(elsewhere))).toEqual([]);
});

test("the HTML file opens offline at the sender's moment, with their art", async ({
  studio,
  browser,
  errors,
}, info) => {
  await openLog(studio, text);
  await studio.goTo("LowChosen");
  await dropArt(studio);
  const file = info.outputPath("shared.html");
  writeFileSync(file, (await exported(studio, "HTML file that opens anywhere")).bytes);

  const address = pathToFileURL(file).href;
  const other = await stranger(browser, errors, address, { offline: true });
  await other.open();
  await expect(other.current).toContainText("LowChosen");
  await expect(other.inspector).toContainText("LowChosen");
  await expect.poll(() => showsMagenta(other)).toBe(true);
  await expect(other.button("Spin")).toBeHidden();
  expect(String((await exported(other, "Whole replay")).bytes)).toBe(text);
  expect(other.requests).toEqual([address]);

  const phone = await stranger(browser, errors, address, {
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
  });
  await phone.open();
  await expect(phone.viewport).toBeInViewport({ ratio: 1 });
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect(phone.inspector.getByRole("heading", { name: "LowChosen" })).toBeInViewport();
  const start = await phone.position();
  await phone.button("Play").tap();
  await expect.poll(() => phone.position()).toBeGreaterThan(start);

  await phone.page.setViewportSize({ width: 844, height: 390 });
  for (const part of [phone.viewport, phone.playhead]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("markup in a title, note or symbol stays text, in the studio and the HTML file", async ({
  browser,
  errors,
  address,
}, info) => {
  const config = extendConfig(presets.lines, {
    symbols: [{ id: MARKUP, tier: "LOW", baseWeight: 9_000, payValues: [0, 0, 1] }],
  });
  const game = createGame({ config });
  game.playRound({ force: { tarots: [] } });
  const notes = [{ seq: 3, text: `note ${MARKUP}` }];
  const marked = writeLog({ ...game.log, header: { ...game.log.header, title: MARKUP, notes } });
  const file = info.outputPath("marked.html");
  expect(arcana(["export", "-", "--as", "html", "--at", "3", "--out", file], marked).status).toBe(0);

  const viewer = await stranger(browser, errors, pathToFileURL(file).href);
  await viewer.open();
  const studio = await stranger(browser, errors, address);
  await openLog(studio, marked);
  await studio.goTo("ReelLanded");
  for (const { page, current, inspector, requests } of [viewer, studio]) {
    await expect(page).toHaveTitle(`${MARKUP} · Arcana`);
    await expect(current).toContainText(MARKUP);
    await expect(inspector).toContainText(`note ${MARKUP}`);
    await expect(page.locator('img[src*="example"]')).toHaveCount(0);
    expect(requests.filter((url) => url.includes("example"))).toEqual([]);
  }
});

test("the library backs up to one file, and restores into an empty browser", async ({
  studio,
  browser,
  errors,
  address,
}) => {
  const rowsOf = ({ page }, put) =>
    page.evaluate(async (put) => {
      const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
      const database = await done(indexedDB.open("arcana"));
      const store = (name) => database.transaction(name, "readwrite").objectStore(name);
      for (const [name, row] of Object.entries(put ?? {})) await done(store(name).put(row));
      const shelves = [...database.objectStoreNames].filter((name) => !["replays", "chunks"].includes(name));
      return Object.fromEntries(
        await Promise.all(shelves.map(async (name) => [name, await done(store(name).getAll())])),
      );
    }, put);
  await openLog(studio, text);
  await dropArt(studio);
  const rows = await rowsOf(studio, {
    configs: { name: "mine", value: { ...presets.ways, name: "mine" } },
    cueSheets: { name: "quick", value: { ...sheetsOf(vocabularyOf({ config: presets.lines })).turbo, name: "quick" } },
    journal: { name: "any", value: { order: 1 } },
  });
  await studio.reload();
  await studio.button(/^Library/).click();
  const { name, bytes } = await saved(studio, "Back up");

  const other = await stranger(browser, errors, address);
  await other.open();
  await other.button(/^Library/).click();
  await pick(other, "Restore a backup", name, bytes.subarray(0, -200));
  await expect(other.page.getByRole("alert")).toContainText("was cut off or is damaged");
  await pick(other, "Restore a backup", name, bytes);
  await expect(other.page.getByText("Restored 1 replay and 4 other items. 1 more was here already.")).toBeVisible();
  expect(await rowsOf(other)).toEqual(rows);
  await other.button("Open Cups bug").click();
  await expect(other.button(/^Library/)).toContainText("Cups bug");
  expect(String((await exported(other, "Whole replay")).bytes)).toBe(text);

  // Again, zipped anew with a file added, over a config that has changed since: nothing is doubled, and nothing overwritten.
  await rowsOf(other, { configs: { name: "mine", value: { ...presets.lines, name: "mine" } } });
  const entries = { "mine.jsonl": strToU8(text), ...unzipSync(bytes) };
  await pick(other, "Import", "library (1).json", Buffer.from(entries["arcana-library.json"]));
  await expect(other.page.getByText("Zip its folder, and restore that.")).toBeVisible();
  await pick(other, "Import", name, Buffer.from(zipSync({ folder: entries })));
  await expect(other.page.getByText("Restored 0 replays and 1 other item.")).toContainText("folder/mine.jsonl");
  const { configs } = await rowsOf(other);
  expect(configs.map((row) => [row.name, row.value.paySystem])).toEqual([
    ["mine", "lines"],
    ["mine 2", "ways"],
  ]);
  expect(await replaysIn(other)).toHaveLength(2);
});

test("arcana studio opens its log, and gives out nothing else", async ({ page }, info) => {
  const file = info.outputPath("my bug.arcana.jsonl");
  writeFileSync(file, text);
  await withServer([file, "--at", "20"], async (address) => {
    for (const opened of [address.href, address.origin]) {
      const studio = new StudioPage(page, opened);
      await page.goto("about:blank");
      await studio.open();
      await expect(studio.button(/^Library/)).toContainText("Cups bug");
      expect(await studio.position()).toBe(20);
      await studio.playhead.press("End");
    }

    const ask = async (path, options) => {
      const [response] = await once(request(address.origin, { path, ...options }).end(), "response");
      return response.resume();
    };
    const policy = (await ask("/")).headers["content-security-policy"];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    const refused = [
      "/../engine/index.js",
      "/%2e%2e/engine/index.js",
      "/..%2f..%2fpackage.json",
      "/logs/",
      "/%",
      "/%00",
    ];
    for (const path of refused) expect([path, (await ask(path)).statusCode]).toEqual([path, 404]);
    expect((await ask("/", { headers: { host: "example.invalid" } })).statusCode).toBe(403);
    expect((await ask("/", { method: "POST" })).statusCode).toBe(405);

    const second = arcana(["studio", "--no-open", "--port", address.port]);
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`port ${address.port} is taken`)]);
  });
});

test("the static site works under any path, and so do its links", async ({ page, browser, errors }, info) => {
  expect(arcana(["studio", "-", "--at", "20", "--out", info.outputPath("www/team/arcana")], text).status).toBe(0);
  const server = createServer(sirv(info.outputPath("www"))).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const studio = new StudioPage(page, `http://127.0.0.1:${server.address().port}/team/arcana/`);
    await studio.open();
    expect(await studio.position()).toBe(20);
    await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveCount(1);
    await studio.button("Share").click();
    expect(String((await saved(studio, "HTML file")).bytes)).toContain('id="shown"');
    const other = await stranger(browser, errors, await page.getByRole("textbox", { name: "Link" }).inputValue());
    await other.open();
    expect(await other.position()).toBe(20 - starts[1] + 1);
    expect(other.requests.filter((url) => !url.startsWith(studio.address))).toEqual([]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
