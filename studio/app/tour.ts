import { presets } from "../../engine/config/presets.ts";
import { tarotOf, type Feature } from "../../engine/config/vocabulary.ts";
import { Table } from "../../engine/rules/table.ts";
import type { Replay } from "../playback/replay.ts";
import { emptyReplay } from "../models/desk.svelte.ts";

const SEED = 12;

/** The feature forced in each round, and its columns. The rounds between land as they will. */
const ROUNDS: readonly ([Feature, ...number[]] | null)[] = [
  ["DEATH", 1, 3],
  null,
  ["CUPS", 0, 3],
  null,
  ["FOOL", 0, 1, 2],
  null,
  ["LOVERS", 1, 2, 4],
  null,
  ["PRIESTESS", 0, 4],
];

/** What a first visit opens on: every feature once, with the playhead in the middle of a slash on a grown grid. */
export function tour(): { replay: Replay; position: number } {
  const empty = emptyReplay(presets.lines);
  const table = new Table(presets.lines, empty.header.start);
  const turns = ROUNDS.map((forced, at) => {
    const [feature, ...columns] = forced ?? [];
    const force = feature && { tarots: [{ tarotType: tarotOf(feature), columns }] };
    return table.run({ type: "PlayRound", seed: SEED, round: at + 1, betPerLine: 1, force });
  });
  const grown = turns[0]!.findIndex(({ type }) => type === "GridExpanded");
  const slash = turns[0]!.slice(grown).find(({ type }) => type === "ClusterSlashed");
  return { replay: empty.append(turns), position: slash ? slash.seq - 0.5 : 0 };
}
