import { defineCase } from "../../../define/index.ts";
import { COLS, ROWS } from "../constants.ts";
import { BoxFormed } from "./events.ts";

export const cases = [
  defineCase({ name: "the box is within one column", on: BoxFormed, when: (box) => box.minCol === box.maxCol }),
  defineCase({ name: "the box is within one row", on: BoxFormed, when: (box) => box.minRow === box.maxRow }),
  defineCase({
    name: "the box is the whole grid",
    on: BoxFormed,
    when: (box) => box.maxCol - box.minCol === COLS - 1 && box.maxRow - box.minRow === ROWS - 1,
  }),
];
