import type { Immutable } from "immer";
import { z } from "zod";
import { COLS, LIMITS, MAX_COLS, MAX_ROWS } from "../config/vocabulary.ts";

const spin = z.int().min(0).max(LIMITS.freeSpins);
const word = z.string().max(LIMITS.nameLength);
const column = z
  .int()
  .min(0)
  .max(COLS - 1);

/** The shape of a force. Whether the rules can use it shows only when the round is played. */
export const forceSchema = z.strictObject({
  tarots: z
    .array(z.strictObject({ tarotType: word, columns: z.array(column).min(1) }))
    .optional()
    .describe("The paid spin's tarots, in place of the roll."),
  grids: z
    .array(z.strictObject({ spin, grid: z.array(z.array(word).max(MAX_ROWS)).max(MAX_COLS) }))
    .optional()
    .describe("What lands in a spin, as grid[col][row]. Three equal tarots make a tarot column."),
  draws: z
    .array(z.strictObject({ spin, name: word, index: z.int().min(0), value: z.union([z.number(), word]) }))
    .optional()
    .describe("The outcome of the index-th draw of a name in a spin."),
});

export type Force = Immutable<z.output<typeof forceSchema>>;
