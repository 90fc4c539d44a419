import { join } from "node:path";
import { exportOf, losing, tumbling, winInfo, winning, writeFiles } from "../stake/books.ts";
import { arcana, replaysIn, withServer } from "./files.ts";
import { expect, test } from "./studio.ts";

const faulty = winning(4);
faulty.events[1] = { index: 1, ...winInfo(["A", 50, "0,1 1,2"]) };

const FILES = exportOf({
  base: { books: [losing(1), winning(2, 600), tumbling(3), faulty], table: "1,85,0\n2,5,600\n3,8,130\n4,2,50\n" },
  bonus: { books: Array.from({ length: 1_200 }, (_, id) => winning(id, 10 * id)), cost: 100 },
});

async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 800, y: 300, data });
  }
}

const listed = (page) => page.getByRole("region", { name: "Books", exact: true }).getByRole("rowheader");
const written = () => writeFiles(test.info().outputPath("gems"), FILES);

test("a dropped export is listed, sorted and searched, and only an opened book is kept", async ({ studio, page }) => {
  await studio.open();
  const before = await replaysIn(studio);
  await drop(page, written());
  // (5 × 600 + 8 × 130 + 2 × 50) / 100 hundredths of a bet.
  await expect(page.getByRole("region", { name: "Figures" })).toContainText("41.400%");
  await expect(page.getByRole("row", { name: /^Book 2/ })).toContainText(/basegame\s*×6.00\s*1 in 20.0/);
  await studio.button("Payout").click();
  await expect(listed(page)).toHaveText([/Book 2/, /Book 3/, /Book 4/, /Book 1/]);

  const search = page.getByRole("combobox", { name: "Books with" });
  await search.fill("tumbleBoard -> winInfo(totalWin>=100)");
  await search.blur();
  await studio.button("Search").click();
  await expect(listed(page)).toHaveText([/Book 3/]);
  await studio.button("Book 3").dblclick();
  await expect(studio.current).toContainText("wins come to 100");

  await studio.tab("Books");
  await expect(listed(page)).toHaveText([/Book 3/]);
  await studio.button("Book 4, event 1 (winInfo)").click();
  await expect(studio.current).toContainText("winInfo");
  await expect(studio.inspector.getByText("pays for A, but (1,1) holds C.").first()).toBeVisible();
  await studio.saved();
  await studio.reload();
  expect(await replaysIn(studio)).toEqual(["Book 4 of gems, base", "Book 3 of gems, base", ...before]);
});

test("the second half of a double-click on a book reaches nothing of its replay", async ({ studio, page }) => {
  const session = await page.context().newCDPSession(page);
  /** Both halves bear one time, however long the book takes to open. */
  async function click(at, clickCount) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, button: "left", clickCount, ...at });
    }
  }
  await studio.open();
  const row = await studio.events.boundingBox();
  const lane = await page.getByRole("group", { name: "Reels lane" }).boundingBox();
  await drop(page, writeFiles(test.info().outputPath("many"), exportOf({ base: [...Array(40).keys()].map(tumbling) })));
  for (const [x, y] of [
    [row.x + 100, row.y + 150],
    [lane.x + 700, lane.y + lane.height / 2],
  ]) {
    await expect(listed(page)).toHaveCount(40);
    const at = { x, y, timestamp: Date.now() / 1000 };
    await click(at, 1);
    const opened = await studio.position();
    await click(at, 2);
    expect(await studio.position()).toBe(opened);
    await studio.tab("Books");
  }
});

test("a reload says that the list is gone, until it is dropped again", async ({ studio, page }) => {
  const notice = page.getByText("The list of books closed with the page.");
  await studio.open();
  await drop(page, written());
  await expect(listed(page)).toHaveCount(4);
  await studio.reload();
  await expect(notice).toBeVisible();
  await drop(page, written());
  await expect(listed(page)).toHaveCount(4);
  await expect(notice).toBeHidden();
});

test("Arcana's own books need no padding or events file, and open with every reel landed", async ({ studio, page }) => {
  const options = page.getByRole("checkbox", { name: "Boards have padding" }).or(studio.button("Events file…"));
  const published = test.info().outputPath("published");
  expect(
    arcana(["publish", "--preset", "classic", "--books", "100", "--samples", "10000", "--out", published]).status,
  ).toBe(0);
  await studio.open();
  await drop(page, written());
  await expect(options).toHaveCount(2);
  await drop(page, published);
  await expect(listed(page)).toHaveCount(100);
  await expect(options).toHaveCount(0);
  await studio.button("Book 1").click();
  await expect(studio.current).toContainText("col 4");
});

test("an index alone waits for its files, and a cut file says so", async ({ studio, page }) => {
  const [folder, books] = [written(), "books_base.jsonl.zst"];
  await studio.open();
  await drop(page, join(folder, "index.json"));
  await expect(page.getByRole("main").getByRole("alert")).toContainText(`names "${books}"`);
  await drop(page, join(folder, books), join(folder, "lookUpTable_base_0.csv"));
  await expect(listed(page)).toHaveCount(4);

  const cut = writeFiles(test.info().outputPath("cut"), { [books]: FILES[books].subarray(0, -9) });
  await drop(page, join(cut, books));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("was cut off");
});

test("arcana studio lists an export that is too long for a replay", async ({ studio, page }) => {
  await withServer([written(), "--mode", "bonus"], async (address) => {
    await page.goto(address.href);
    await expect(page.getByRole("main").getByRole("status")).toHaveText("1,200 books");
    await page.getByRole("textbox", { name: "Book id" }).fill("1150");
    await studio.button("Open").click();
    await expect(studio.events).toContainText(/Book 1150\s*won 11,500/);
  });
});
