import type { Force } from "./base/forcing.ts";
import { ROWS } from "./constants.ts";

type Draws = NonNullable<Force["draws"]>;

const SYMBOLS: Readonly<Record<string, string>> = {
  W: "WILD",
  c: "COIN",
  u: "CUP",
  k: "KEY",
  s: "SWORD",
  r: "RING",
  f: "FLEUR",
  X: "SKULLCROSS",
  D: "DICE",
  K: "KING",
  A: "ANGEL",
  "0": "T_FOOL",
  "1": "T_CUPS",
};

/** What lands in a spin, written row by row as it is seen. */
function lands(spin: number, ...rows: string[]): NonNullable<Force["grids"]>[number] {
  return { spin, grid: [...rows[0]!].map((_, col) => rows.map((row) => SYMBOLS[row[col]!]!)) };
}

function drawn(spin: number, name: string, ...values: (number | string)[]): Draws {
  return values.map((value, index) => ({ spin, name, index, value }));
}

function tarots(tarotType: string, ...columns: number[]): NonNullable<Force["tarots"]> {
  return [{ tarotType, columns }];
}

/** Three long runs, for three slashes to fill the reap bar quickly. */
function stripes(spin: number, cols: number): ReturnType<typeof lands> {
  return lands(spin, ...[..."KDXru"].slice(0, cols - 2).map((letter) => letter.repeat(cols)));
}

const cell = (col: number, row: number): number => col * ROWS + row;

/** Every feature at its worst. */
export const STRESS_REEL: readonly Force[] = [
  // Every payline wins.
  { grids: [lands(0, "WWWWW", "WWWWW", "WWWWW")] },
  // Cups on three columns, and then on two with more to convert than its limit.
  { grids: [lands(0, "c111c", "c111c", "c111c")] },
  { grids: [lands(0, "c1c1c", "c1c1c", "c1c1k")] },
  // The Fool rolls 12 wilds, and the cap grants 9.
  { tarots: tarots("T_FOOL", 0, 1, 2, 3), draws: drawn(0, "fool.wilds", 3, 3, 3, 3) },
  // The Lovers outrank the Fool, and their box is the whole grid.
  {
    tarots: [...tarots("T_LOVERS", 0, 2, 4), ...tarots("T_FOOL", 1, 3)],
    draws: drawn(0, "lovers.anchor", cell(0, 0), cell(4, 2), cell(2, 1)),
  },
  // 15 covers; then two Fools that throw covers off, and can't trigger; then no cover at all.
  {
    tarots: tarots("T_PRIESTESS", 0, 2, 4),
    grids: [lands(1, "cuksr", "fXDKA", "rskuc"), lands(2, "0W0sr", "0X0KA", "0s0uc")],
    draws: [1, 2, 3].flatMap((spin) => drawn(spin, "priestess.covers", spin < 3 ? 15 : 0)),
  },
  // Three slashes in every spin, up to 8×6. Then slashes in each direction, 24 clusters, and every symbol paying.
  {
    tarots: tarots("T_DEATH", 1, 3),
    grids: [
      ...[5, 6, 6, 7, 7].map((cols, at) => stripes(at + 1, cols)),
      lands(6, "AKcucucu", "AsKfrfrf", "AuDKcucu", "AfrfKfrs", "AuskuKck", "AXXXXXXX"),
      lands(7, "ccuukkss", "rrffXXDD", "KKAAccuu", "kkssrrff", "XXDDKKAA", "WWcckkss"),
      lands(8, "WcWuWkWs", "rrfXDKAc", "WuWkWsWr", "AfXDKAcu", "WKWsWrWf", "XDAAfcDD"),
    ],
    draws: Array.from({ length: 10 }, (_, at) => drawn(at + 1, "death.slashes", 3)).flat(),
  },
];
