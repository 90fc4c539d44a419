// Books as Stake's SDK writes them, from boards written as text: "A B C | D E F" is two reels, from the top.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Zstd } from "@hpcc-js/wasm-zstd";
import xxhash from "xxhash-wasm";

/** `W` is a wild, `S` a scatter, `M:5` has a multiplier and `P$300` a prize. */
function symbolOf(word) {
  const [, name, sign, value] = /^(\w+)([:$])?(\d+)?$/.exec(word);
  return {
    name,
    ...(name === "W" && { wild: true }),
    ...(name === "S" && { scatter: true }),
    ...(sign && { [sign === ":" ? "multiplier" : "prize"]: Number(value) }),
  };
}

const reelsOf = (text) => text.split("|").map((reel) => reel.split(" ").filter(Boolean).map(symbolOf));

/** "0,1 1,2" as positions. */
export const spots = (text) =>
  text.split(" ").map((spot) => ({ reel: Number(spot.split(",")[0]), row: Number(spot.split(",")[1]) }));

export const reveal = (board) => ({ type: "reveal", board: reelsOf(board) });
export const amount = (type, amount) => ({ type, amount });
export const counter = (amount, total) => ({ type: "updateFreeSpin", amount, total });

export function winInfo(...wins) {
  const all = wins.map(([symbol, win, at]) => ({ symbol, win, positions: spots(at), meta: { globalMult: 1 } }));
  return { type: "winInfo", totalWin: all.reduce((sum, { win }) => sum + win, 0), wins: all };
}

export function tumble(exploding, fresh) {
  return { type: "tumbleBoard", explodingSymbols: spots(exploding), newSymbols: reelsOf(fresh) };
}

export function book(id, payoutMultiplier, events) {
  return { id, payoutMultiplier, events: events.map((event, index) => ({ index, ...event })) };
}

export const ending = (win) => [amount("setTotalWin", win), amount("finalWin", win)];

/** With padding, players see `A B | A C | W D`. */
export const BOARD = "X A B Y | X A C Y | X W D Y";

export const losing = (id) => book(id, 0, [reveal("X A B Y | X C C Y | X B D Y"), ...ending(0)]);

export const winning = (id, win = 50) =>
  book(id, win, [reveal(BOARD), winInfo(["A", win, "0,1 1,1 2,1"]), amount("setWin", win), ...ending(win)]);

/** Two tumbles. The first brings each reel's upper padding into view. */
export const tumbling = (id) =>
  book(id, 130, [
    reveal("M:5 B A Y | D A C Y | C C W Y"),
    winInfo(["A", 30, "0,2 1,1 2,2"]),
    amount("updateTumbleWin", 30),
    tumble("0,2 1,1 2,2 2,2", "E | F | G"),
    winInfo(["C", 100, "1,2 2,1 2,2"]),
    amount("updateTumbleWin", 130),
    tumble("1,2 2,1 2,2", " | H | I J"),
    amount("setWin", 130),
    ...ending(130),
  ]);

export const linesOf = (books) => books.map((one) => `${JSON.stringify(one)}\n`).join("");

const [zstd, { h64 }] = await Promise.all([Zstd.load(), xxhash()]);

/** One zstd frame, with a checksum as the `zstd` program writes it (RFC 8878, 3.1.1). `npm test` must not need that program. */
export function packed(text: string, { checksum = true, windowLog = 0 } = {}): Buffer {
  zstd.reset();
  const frame = Buffer.concat([zstd.compressChunk(Buffer.from(text)), zstd.compressEnd()]);
  if (windowLog > 0) frame[5] = (windowLog - 10) << 3;
  if (!checksum) return frame;
  frame[4] |= 4;
  const hash = Buffer.alloc(8);
  hash.writeBigUInt64LE(h64(text));
  return Buffer.concat([frame, hash.subarray(0, 4)]);
}

/** An export's files, by name. A mode is its books, or `{ books, cost, table }`. */
export function exportOf(modes) {
  const files = {};
  const index = Object.entries(modes).map(([name, mode]) => {
    const { books, cost = 1, table } = Array.isArray(mode) ? { books: mode } : mode;
    const [events, weights] = [`books_${name}.jsonl.zst`, `lookUpTable_${name}_0.csv`];
    files[events] = packed(linesOf(books));
    files[weights] = table ?? books.map(({ id, payoutMultiplier }) => `${id},1,${payoutMultiplier}\n`).join("");
    return { name, cost, events, weights };
  });
  return { ...files, "index.json": JSON.stringify({ modes: index }) };
}

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
