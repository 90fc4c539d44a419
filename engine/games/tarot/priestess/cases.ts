import { defineCase, isA } from "../../../define/index.ts";
import { COLS, ROWS } from "../constants.ts";
import { CoverFlipped, CoverPlaced, MysteryChosen } from "./events.ts";

export const cases = [
  defineCase({
    name: "a spin has no cover",
    on: MysteryChosen,
    when: ({ cause }, { eventAt }) => !isA(CoverPlaced, eventAt(cause + 1)),
  }),
  defineCase({
    name: "every cell is covered",
    on: CoverPlaced,
    when: ({ seq, cause }) => seq - cause === COLS * ROWS,
  }),
  defineCase({
    name: "a cover hides the mystery symbol itself",
    on: CoverFlipped,
    when: ({ from, to }) => from === to,
  }),
];
