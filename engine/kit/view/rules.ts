// The kit's pays and rules, in a player's words.
import type { View } from "../../define/index.ts";
import type { Pay, Vocabulary } from "../../define/raw-view.ts";
import { counted, titleFrom, type EventDeclaration } from "../../define/raw.ts";
import { entryFor, type PayingConfig } from "../paytable.ts";
import { AnywhereWon, ClusterWon, LineWon, ScattersWon, WaysWon } from "../wins.ts";

const SYSTEMS = {
  lines: LineWon,
  ways: WaysWon,
  clusters: ClusterWon,
  anywhere: AnywhereWon,
};

type PaySystem = keyof typeof SYSTEMS;

/** A list by count as rows, the largest count first. Counts that give the same share a row, and `most` is the last. */
export function paysByCount(list: readonly number[], most: number): Pay[] {
  const rows: Pay[] = [];
  for (let from = 1, to = 1; to <= most; to++) {
    const pay = entryFor(list, to);
    if (to < most && entryFor(list, to + 1) === pay) continue;
    if (pay > 0) rows.unshift({ count: from === to ? `${to}` : to === most ? `${from}+` : `${from}–${to}`, pay });
    from = to + 1;
  }
  return rows;
}

export function onWins(system: PaySystem, lines: number): string {
  switch (system) {
    case "lines":
      return `Symbols pay in a run from the leftmost reel, on ${counted(lines, "line")}. Each line pays its best win, and the lines' wins are added.`;
    case "ways":
      return "Symbols pay on neighbouring reels from the leftmost, in any row. A symbol pays once for every way through its reels.";
    case "clusters":
      return "Symbols pay in clusters that are joined across or down, by the cluster's size.";
    case "anywhere":
      return "Symbols pay by how many of them there are, anywhere on the grid.";
  }
}

/** `listed` are the kit's events that the game has. One that has several ways to pay may name one as its `paySystem`. */
export function kitRules({ manifest, config }: Vocabulary, listed: readonly EventDeclaration[]): View {
  const { symbols, paylines = [], lineBets, paySystem } = config as PayingConfig & { paySystem?: unknown };
  const all = Object.keys(SYSTEMS) as PaySystem[];
  const named = all.filter((system) => system === paySystem);
  const systems = named.length > 0 ? named : all.filter((system) => listed.includes(SYSTEMS[system]));
  const inRuns = systems.length > 0 && systems.every((system) => system === "lines" || system === "ways");
  const cells = manifest.grid.reduce((sum, height) => sum + height, 0);
  const wild = symbols.find(({ role }) => role === "wild");
  const scatter = symbols.find(({ role }) => role === "scatter");
  const scatterPays = listed.includes(ScattersWon) && scatter?.payValues?.some(Boolean);
  const raises = systems.includes("lines") && (wild?.winMultiplier ?? 1) > 1;
  const onWild = [
    `Stands in for any symbol${scatter ? ` but ${titleFrom(scatter.id)}` : ""}.`,
    raises ? `A line that it helps to complete pays ×${wild!.winMultiplier}.` : "",
  ];
  return {
    pays(id) {
      const { payValues } = symbols.find((symbol) => symbol.id === id) ?? {};
      if (!Array.isArray(payValues)) return undefined;
      if (id !== scatter?.id || !scatterPays) return paysByCount(payValues, inRuns ? manifest.grid.length : cells);
      return paysByCount(payValues, cells).map(({ count, pay }) => ({ count, pay: pay * lineBets }));
    },
    rules: {
      Wins: () => systems.map((system) => onWins(system, paylines.length)),
      ...(wild && systems.length > 0 && { [wild.id]: () => onWild }),
      ...(scatterPays && { [scatter!.id]: () => "The scatter. It pays by how many there are, anywhere on the grid." }),
    },
  };
}
