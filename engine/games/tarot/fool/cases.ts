import { defineCase } from "../../../define/index.ts";
import { tarotOf } from "../constants.ts";
import { WildsRolled } from "./events.ts";

/** Under the presets, the three columns that chance can give never pass the cap. */
const force = { tarots: [{ tarotType: tarotOf("FOOL"), columns: [0, 1, 2, 3, 4] }] };

export const cases = [
  defineCase({
    name: "the wild cap cuts a column's roll short",
    on: WildsRolled,
    when: ({ rolled, granted }) => granted.some((wilds, at) => wilds > 0 && wilds < rolled[at]!),
    force,
  }),
  defineCase({
    name: "the wild cap leaves a column none",
    on: WildsRolled,
    when: ({ granted }) => granted.includes(0),
    force,
  }),
];
