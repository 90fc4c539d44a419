// The yardstick: the least that a slot loop can do. It lands 15 symbols of `lines` and walks every payline.
// It has no tarots, no features and no stream for each spin, it allocates nothing, and its draws are slightly biased.
import { presets } from "../../dist/engine/games/tarot/config/presets.js";

const { symbols, paylines } = presets.lines;
const WILD = symbols.findIndex(({ tier }) => tier === "WILD");
const STRIP = Uint8Array.from(
  symbols.flatMap(({ tier, baseWeight }, symbol) => (tier === "TAROT" ? [] : new Array(baseWeight).fill(symbol))),
);
const STOPS_PER_DRAW = STRIP.length / 2 ** 32;
/** By symbol × 8 + run. */
const PAYS = Int32Array.from(symbols.flatMap(({ payValues }) => [0, ...payValues, 0, 0]));
const PATHS = Uint8Array.from(paylines.flatMap((rows) => rows.map((row, col) => 3 * col + row)));
const PATHS_END = PATHS.length;
const grid = new Uint8Array(15);
const words = Int32Array.of(1, 2, 3, 4);

/** xoshiro128**, as in the game. */
function draw() {
  const a = words[0];
  const b = words[1];
  const c = words[2] ^ a;
  const d = words[3] ^ b;
  words[0] = a ^ d;
  words[1] = b ^ c;
  words[2] = c ^ (b << 9);
  words[3] = (d << 11) | (d >>> 21);
  const times5 = Math.imul(b, 5);
  return Math.imul((times5 << 7) | (times5 >>> 25), 9) >>> 0;
}

function spin() {
  for (let cell = 0; cell < 15; cell++) grid[cell] = STRIP[(draw() * STOPS_PER_DRAW) | 0];
  let pay = 0;
  for (let path = 0; path < PATHS_END; path += 5) {
    let wilds = 0;
    let paying = grid[PATHS[path]];
    while (paying === WILD && ++wilds < 5) paying = grid[PATHS[path + wilds]];
    let run = wilds < 5 ? wilds + 1 : 5;
    while (run < 5) {
      const next = grid[PATHS[path + run]];
      if (next !== paying && next !== WILD) break;
      run++;
    }
    if (run >= 3) pay += Math.max(PAYS[8 * paying + run], PAYS[8 * WILD + wilds]);
  }
  return pay;
}

/** Returns the win, in line bets, so that the work cannot be optimised away. */
export function playBare(_from, count) {
  let win = 0;
  for (let done = 0; done < count; done++) win += spin();
  return win;
}
