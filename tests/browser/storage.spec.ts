import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { matchPattern, readLog, verifyLog } from "../../engine/index.ts";
import { saved } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

const lengthOf = async (studio) => Number(await studio.playhead.getAttribute("aria-valuemax"));

/** Takes the export that a storage warning offers, and returns the log's rounds once it has verified. */
async function rescue(studio, offer) {
  await studio.page.getByRole("alert").getByRole("button", { name: offer, exact: true }).click();
  const download = studio.page.waitForEvent("download");
  await studio
    .button(/^Download/)
    .first()
    .click();
  const log = readLog(readFileSync(await (await download).path()));
  expect(verifyLog(log)).toEqual({ ok: true });
  await studio.button("Close").click();
  return matchPattern(log, "RoundEnded").length;
}

async function secondTab(context, address) {
  const studio = new StudioPage(await context.newPage(), address);
  await studio.open();
  return studio;
}

test("a replay is renamed, deleted, and brought back", async ({ studio, page }) => {
  await studio.open();
  await studio.newReplay();
  await studio.spin({ force: "Cups" });
  const length = await lengthOf(studio);
  await studio.button(/^Library/).click();
  await studio.button("Rename New lines replay").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Cups bug");
  await page.keyboard.press("Enter");
  await studio.button("Delete Cups bug").click();
  await expect(studio.button("Open Cups bug")).toBeHidden();
  await studio.button("Undo").click();
  await expect(studio.button("Open Cups bug")).toHaveAttribute("aria-current", "true");

  await studio.button("Delete Cups bug").click();
  await expect(page.getByText("Deleted in the last 7 days (1)")).toBeVisible();
  await studio.reload();
  await studio.button(/^Library/).click();
  await page.getByText("Deleted in the last 7 days (1)").click();
  await studio.button("Restore Cups bug").click();
  await studio.button("Open Cups bug").click();
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", String(length));
});

test("a tab closed during autoplay leaves whole rounds, and all that was shown as saved", async ({
  studio,
  page,
  context,
  address,
}) => {
  await studio.open();
  await studio.newReplay();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8×");
  await studio.button("Autoplay").click();
  const shownAsSaved = await page.waitForFunction(() => {
    const length = Number(document.querySelector("[aria-label=Playhead]").max);
    return length > 80 && document.querySelector("header").innerText.includes("\nsaved") && length;
  });
  const promised = await shownAsSaved.jsonValue();
  await page.close();

  const next = await secondTab(context, address);
  expect(await lengthOf(next)).toBeGreaterThanOrEqual(promised);
  await next.playhead.press("End");
  await expect(next.current).toContainText("RoundEnded");
  await expect(next.page.getByText("matches this engine")).toBeVisible();
});

test("two tabs on one replay follow each other's rounds", async ({ studio, context, address }) => {
  await studio.open();
  await studio.newReplay();
  await studio.spin();
  await studio.saved();
  const other = await secondTab(context, address);
  await other.spin();
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", String(await lengthOf(other)));
  await studio.spin();
  await other.filter("RoundStarted");
  await expect(other.events.getByRole("option")).toHaveText([/round 1 /, /round 2 /, /round 3 /]);
});

test("two tabs that spin at once each keep their round", async ({ studio, context, address }) => {
  // Deaf to each other, as two tabs are for the moment that a message takes.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await studio.open();
  await studio.newReplay();
  await studio.saved();
  const other = await secondTab(context, address);
  await other.spin({ force: "Fool" });
  await other.saved();
  await studio.spin({ force: "Cups" });
  await expect(studio.page.getByRole("alert")).toContainText("kept as “New lines replay (copy)”");
  await studio.saved();

  for (const [tab, feature] of [
    [studio, /Cups/],
    [other, /Fool/],
  ]) {
    await tab.reload();
    await tab.filter("FeatureTriggered");
    await expect(tab.events.getByRole("option")).toHaveText([feature]);
  }
});

test("with storage full it says so, plays on, offers an export, and saves once there is room", async ({
  studio,
  page,
  context,
  address,
}) => {
  await studio.open();
  await studio.newReplay();
  await studio.saved();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await studio.spin({ force: "Death" });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByText("not saved", { exact: true })).toBeVisible();
  await studio.spin();
  expect(await rescue(studio, "Export to keep it")).toBe(2);

  await page.evaluate(() => window.makeRoom());
  await studio.button("Try saving again").click();
  await studio.saved();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await lengthOf(await secondTab(context, address))).toBe(await lengthOf(studio));
});

test("under the browser's own quota, a save fails whole", async ({ studio, page, context, address }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 1 });
  await studio.open();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await rescue(studio, "Export to keep it")).toBe(9);
});

test("with storage blocked it works from memory, and keeps every replay of the visit", async ({ studio, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await studio.open();
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await studio.newReplay();
  await studio.spin();
  expect(await rescue(studio, "Export to keep it")).toBe(1);
  await studio.button(/^Library/).click();
  await studio.button("Open A tour of the five tarots").click();
  expect(await rescue(studio, "Export to keep it")).toBe(9);
});

test("when the library is evicted it says so, offers an export, and stores the open replay again", async ({
  studio,
  page,
  context,
  address,
}) => {
  await studio.open();
  await studio.saved();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(address).origin, storageTypes: "indexeddb" });
  await expect(page.getByRole("alert")).toContainText("The browser cleared the library");
  await studio.spin();
  expect(await rescue(studio, "Export")).toBe(10);
  await studio.saved();
  const length = await lengthOf(studio);
  await studio.reload();
  expect(await lengthOf(studio)).toBe(length);
});

for (const granted of [true, false]) {
  test(`it asks for persistence at the first save, and is ${granted ? "granted" : "refused"} it`, async ({
    studio,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      StorageManager.prototype.persisted = async () => false;
      StorageManager.prototype.persist = async () => (window.asked++, answer);
    }, granted);
    await studio.open();
    await studio.saved();
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await studio.spin();
    await studio.spin();
    await studio.saved();
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await studio.button(/^Library/).click();
    await expect(studio.button("Back up")).toBeVisible();
    await expect(page.getByText("The browser may clear this library")).toBeVisible({ visible: !granted });
  });
}

test("under a newer database it writes nothing, and asks for a reload", async ({ studio, page }) => {
  await studio.open();
  await studio.saved();
  const length = await lengthOf(studio);
  await page.evaluate(
    () =>
      new Promise((done) => {
        const upgrade = indexedDB.open("arcana", 1_000);
        upgrade.onupgradeneeded = () => upgrade.result.createObjectStore("later");
        upgrade.onsuccess = () => done(upgrade.result.close());
      }),
  );
  await expect(page.getByRole("alert")).toContainText("A newer Arcana has upgraded the library");
  await studio.spin();
  await expect(page.getByText("not saved", { exact: true })).toBeVisible();
  expect(await rescue(studio, "Export what isn't saved")).toBe(10);
  await studio.button(/^Library/).click();
  await studio.button(/^Delete A tour/).click();
  await expect(page.getByText(/was not deleted. A newer Arcana/)).toBeVisible();
  await studio.button("Close").click();

  page.on("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), studio.button("Reload").click()]);
  await studio.ready();
  await expect(page.getByRole("alert")).toContainText("A newer Arcana has upgraded the library");
  expect(await lengthOf(studio)).toBe(length);
});

test("a replay that another tab deletes says so, even for good, and can be put back", async ({
  studio,
  page,
  context,
  address,
}) => {
  await studio.open();
  await studio.newReplay();
  await studio.spin();
  await studio.saved();
  const other = await secondTab(context, address);
  await other.holdNotices();
  await other.button(/^Library/).click();
  await other.button("Delete New lines replay").click();
  await expect(page.getByText("deleted", { exact: true })).toBeVisible();
  await other.button("Undo").click();
  await studio.saved();

  await other.button("Delete New lines replay").click();
  await other.page.getByText("Deleted in the last 7 days (1)").click();
  await other.button("Remove these for good").click();
  await other.button("Undo").click();
  await expect(other.page.getByText("“New lines replay” was removed for good")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText(/^\s*Another tab deleted this replay/);
  await expect(other.button("Open New lines replay")).toBeHidden();

  await studio.button("Put it back").click();
  await studio.saved();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(other.button("Open New lines replay")).toContainText("1 round");
});

test("a title that no log can hold is refused, and one that is stored already breaks no backup", async ({
  studio,
  page,
}) => {
  const title = "long ".repeat(240).trim();
  await studio.open();
  await studio.newReplay();
  await studio.button(/^Library/).click();
  await studio.button(/^Rename A tour/).click();
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^The replay can't hold that: title/)).toBeVisible();
  await expect(studio.button(/^Open A tour/)).toBeVisible();

  await page.evaluate(
    (stored) =>
      new Promise((done) => {
        indexedDB.open("arcana").onsuccess = ({ target }) => {
          const change = target.result.transaction("replays", "readwrite");
          const rows = change.objectStore("replays");
          rows.getAll().onsuccess = (read) =>
            read.target.result.forEach((row) => rows.put({ ...row, header: { ...row.header, title: stored } }));
          change.oncomplete = () => done(target.result.close());
        };
      }),
    title,
  );
  await studio.reload();
  await studio.button(/^Library/).click();
  const index = unzipSync((await saved(studio, "Back up")).bytes)["arcana-library.json"];
  expect(JSON.parse(strFromU8(index)).replays.map(({ label }) => label)).toEqual([title, title]);
});
