import type { Ruleset } from "../../define/raw.ts";
import { tarotOf } from "./constants.ts";

const forced = (feature: string, ...columns: number[]): object => ({
  tarots: [{ tarotType: tarotOf(feature), columns }],
});

/** Every feature once. It opens in the middle of a slash on a grown grid. */
export const TOUR: Ruleset["tour"] = {
  title: "A tour of the five tarots",
  seed: 12,
  forces: [
    ...[forced("DEATH", 1, 3), undefined, forced("CUPS", 0, 3), undefined, forced("FOOL", 0, 1, 2), undefined],
    ...[forced("LOVERS", 1, 2, 4), undefined, forced("PRIESTESS", 0, 4)],
  ],
  opensOn: "ClusterSlashed",
  after: "GridExpanded",
};
