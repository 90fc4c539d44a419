import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { arcana, scratchFolder } from "../support/cli.ts";
import { exportOf, linesOf, losing, tumbling, winning, writeFiles } from "./books.ts";

function project() {
  const cwd = scratchFolder();
  const modes = { base: [losing(1), winning(2), tumbling(3), losing(4)], bonus: { books: [winning(1)], cost: 80 } };
  writeFiles(join(cwd, "game"), exportOf(modes));
  return { cwd, run: (line) => arcana(line.split(" "), { cwd }) };
}

const startsIn = ({ stdout }) =>
  stdout
    .split("\n")
    .filter((line) => line.includes('"RoundStarted"'))
    .map((line) => JSON.parse(line))
    .map(({ book, bet }) => `${book} at ${bet}`);

describe("arcana import", () => {
  it("takes a folder, its index or a file of books, and picks by mode and id", () => {
    const { run } = project();
    expect(startsIn(run("import game --ids 1,3-9"))).toEqual(["1 at 100", "3 at 100", "4 at 100"]);
    expect(startsIn(run("import game/index.json --mode bonus"))).toEqual(["1 at 8000"]);
    expect(startsIn(run("import game/books_bonus.jsonl.zst"))).toEqual(["1 at 8000"]);
  });

  it("writes the log all the same where it finds a bug, and exits 1", () => {
    const { cwd, run } = project();
    writeFiles(cwd, { "books.jsonl": linesOf([{ ...winning(5), payoutMultiplier: 70 }]) });
    const { status, stderr } = run("import books.jsonl --out a.jsonl");
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("books.jsonl: book 5, event 4 (finalWin): amount is 50"),
    ]);
    expect(run("show a.jsonl").stdout).toMatch(/finalWin .*\n +note: Amount is 50/);
    expect(run("verify a.jsonl")).toMatchObject({ status: 2, stderr: expect.stringContaining("which come with none") });
  });

  it.each([
    ["import game --mode bonsu", 'Did you mean "bonus"?'],
    ["import game --ids 2,9-12", "has no book 9-12."],
    ["import game --ids 5-2", '--ids: "5-2" is no id'],
    ["import .", "has no index.json"],
    ["import game --out game/lookUpTable_base_0.csv", "it is an input of this command"],
    ["export game/books_base.jsonl.zst --as log --out game/books_base.jsonl.zst", "it is an input of this command"],
  ])("refuses %s", (line, message) => {
    expect(project().run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  it("follows no link out of the index's folder", () => {
    const { cwd, run } = project();
    const table = join(cwd, "game/lookUpTable_base_0.csv");
    writeFiles(cwd, { "other.csv": readFileSync(table) });
    rmSync(table);
    symlinkSync(join(cwd, "other.csv"), table);
    expect(run("import game")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("links outside its folder"),
    });
  });
});

describe("the other commands", () => {
  it("take books as they take their log", () => {
    const { run } = project();
    const log = run("import game --ids 3").stdout;
    run("import game --ids 3 --out a.jsonl");
    expect(run("export game --ids 3 --as log").stdout).toBe(log);
    expect(run("export a.jsonl --as log").stdout).toBe(log);
    expect(run("show game/books_base.jsonl.zst --ids 3 --at 3").stdout).toMatch(
      /book 3, spin 0[^]*0 +B +A +C\n1 +A +C +W/,
    );
    expect(run("show a.jsonl --ids 3").stderr).toContain("--ids is for Stake Engine's books");
  });

  it.each([
    ["rising", [losing(1), tumbling(3), winning(4, 80), losing(5)]],
    ["in any order", [losing(5), losing(1), tumbling(3), winning(4, 80)]],
  ])("compare two exports book by book, with ids %s", (_, books) => {
    const { cwd, run } = project();
    writeFiles(join(cwd, "next"), exportOf({ base: books }));
    const { status, stdout } = run("diff game next");
    expect(status).toBe(1);
    expect(stdout).toContain("1 round differs, and 1 win changed (+80 in all):\n  book 4: 0 → 80");
    expect(stdout).toContain("Only A has 1 round:\n  book 2: won 50");
    expect(stdout).toContain("Only B has 1 round:\n  book 5: won 0");
    expect(run("diff next next").status).toBe(0);
  });

  it("tell two exports of the same books apart by their weights", () => {
    const { cwd, run } = project();
    const books = [losing(1), winning(2)];
    writeFiles(join(cwd, "even"), exportOf({ base: books }));
    writeFiles(join(cwd, "lean"), exportOf({ base: { books, table: "1,4,0\n2,1,50\n" } }));
    const { status, stdout } = run("diff even lean");
    expect(status).toBe(1);
    expect(stdout).toContain("1 book has another weight:\n  book 1: 1 → 4\n\nThe table's return: 25.0000% → 10.0000%");
    const chosen = JSON.parse(run("diff even lean --ids 2 --json").stdout);
    expect(chosen).toMatchObject({ same: true, weights: { books: [], rtp: { a: 0.25, b: 0.1 } } });
  });
});
