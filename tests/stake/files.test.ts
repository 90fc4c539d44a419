import { describe, expect, it } from "vitest";
import { book, exportOf, linesOf, losing, packed, reveal, tumbling, winning } from "./books.ts";
import { imported } from "./support.ts";

const BOOKS = [winning(1), losing(2), tumbling(3)];
const TEXT = linesOf(BOOKS);
const FILES = exportOf({ base: BOOKS });
const [ZST, CSV] = ["books_base.jsonl.zst", "lookUpTable_base_0.csv"];
const eventsOf = async (files) => (await imported(files)).log.events;
const withIndex = (change) => ({
  "index.json": JSON.stringify({ modes: [{ name: "base", cost: 1, events: ZST, weights: CSV, ...change }] }),
});

describe("a file as it is saved", () => {
  it.each(
    Object.entries({
      "plain lines": TEXT,
      "Windows lines, with empty ones": `\ufeff\r\n${TEXT.replaceAll("\n", "\r\n\r\n")}`,
      "UTF-16": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
      "one list": JSON.stringify(BOOKS),
      "a list over many lines": `${JSON.stringify(BOOKS, null, 4)}\n`,
      "books over many lines": BOOKS.map((one) => JSON.stringify(one, null, 2)).join("\n"),
      "zstd with no checksum": packed(TEXT, { checksum: false }),
      "zstd in several frames": Buffer.concat([packed(TEXT.slice(0, 99)), packed(TEXT.slice(99))]),
    }),
  )("reads books as %s", async (_, content) => {
    expect(await eventsOf({ ...FILES, [ZST]: content })).toEqual(await eventsOf(FILES));
  });

  it.each([
    "1;18446744073709551613;50\r\n2;1;0\r\n\r\n3;1;130",
    'Base game\nid,weight,payout\n"1","7","50",\n2, 7, 0\n,,\n3,7,130\n',
    "1\t7\t50\r2\t7\t0\r3\t7\t130\r",
  ])("reads the table %j", async (table) => {
    const { findings, all } = await imported({ ...FILES, [CSV]: table }, { piece: 1 });
    expect([findings, all("RoundEnded").length]).toEqual([[], 3]);
  });
});

describe("a bad file", () => {
  it("is refused wherever its zstd is cut", async () => {
    for (let length = 4; length < FILES[ZST].length; length += 3) {
      await expect(imported({ ...FILES, [ZST]: FILES[ZST].subarray(0, length) })).rejects.toThrow(
        `${ZST}: was cut off.`,
      );
    }
  });

  it("is refused, or read as it was, whichever byte of its zstd is changed", async () => {
    const whole = await eventsOf(FILES);
    for (let at = 0; at < FILES[ZST].length; at += 2) {
      const damaged = Buffer.from(FILES[ZST]);
      damaged[at] ^= 4;
      const result = await eventsOf({ ...FILES, [ZST]: damaged }).catch((error) => error);
      if (result instanceof Error)
        expect(result).toMatchObject({ name: "InputError", message: expect.stringContaining(ZST) });
      else expect(result).toEqual(whole);
    }
  });

  const deep = JSON.parse(`${"[".repeat(40)}${"]".repeat(40)}`);
  const many = (count, make) =>
    linesOf([
      book(
        1,
        0,
        Array.from({ length: count }, (_, at) => make(at)),
      ),
    ]);

  it.each([
    [{ [ZST]: "" }, `${ZST}: holds no books.`],
    [{ [ZST]: TEXT.slice(0, -20) }, `${ZST}:3: not a book in JSON`],
    [{ [ZST]: JSON.stringify(BOOKS).slice(0, -20) }, `${ZST}: book 3 of the file: not valid JSON`],
    [{ [ZST]: '{"id":1,"payoutMultiplier":0}' }, `${ZST}:1: events: is missing.`],
    [{ [ZST]: '{"id":1,"payoutMultiplier":0,"events":[{}]}' }, "events[0].type: is missing."],
    [{ [ZST]: packed(" ".repeat(9 << 20) + "x".repeat(9 << 20)) }, "holds more than 8 MiB"],
    [{ [ZST]: packed(TEXT, { windowLog: 30 }) }, "a window over 128 MiB"],
    [
      { [ZST]: many(1, () => reveal(Array(13).fill("A B C").join("|"))) },
      "book 1: event 0: the board is larger than 12×12",
    ],
    [{ [ZST]: many(1, () => reveal("A B | C D")) }, "a reel has no symbol but its padding."],
    [{ [ZST]: many(201, (at) => reveal(`S${at} S${at} S${at}`)) }, "more than 200 symbols"],
    [{ [ZST]: many(200, (at) => ({ type: `t${at}` })) }, "more than 196 types of event"],
    [{ [ZST]: many(1_002, () => reveal("A B C")) }, "more than 1,000 free spins"],
    [{ [ZST]: many(1, () => ({ type: "own", deep })) }, "nested more than 32 deep"],
    [{ [CSV]: "1,1,50\n2,1,0\n" }, `${CSV}: has 2 rows, but ${ZST} has 3 books.`],
    [{ [CSV]: `${FILES[CSV]}4,1,0\n` }, `${CSV}: has 4 rows, but ${ZST} has 3 books.`],
    [{ [CSV]: "1,1.99E+11,50\n" }, `${CSV}:1: the weight must be a whole number in plain digits, not "1.99E+11".`],
    [{ [CSV]: "1,18446744073709551615,50\n2,1,0\n" }, `${CSV}:2: the weights add up to more than 64 bits hold.`],
    [{ [CSV]: "#REF!,1,50\n" }, `${CSV}:1: the id must be a whole number`],
    [{ [CSV]: "1,1,50\n2,1\n" }, `${CSV}:2: a row is id,weight,payout`],
    [withIndex({ weights: "gone.csv" }), 'index.json: the mode "base" names "gone.csv", which is not beside it.'],
    [withIndex({ cost: "1" }), "index.json: modes[0].cost: must be a number"],
    ...["../books", "a/../../books", "/books", "C:\\books", "..\\books"].map((events) => [
      withIndex({ events }),
      "is outside the index's folder.",
    ]),
  ])("is refused with its place and cause: %#", async (change, message) => {
    await expect(imported({ ...FILES, ...change }, { piece: 1 << 16 })).rejects.toThrow(message);
  });
});
