import type { Config } from "../../../engine/config/schema.ts";
import { symbolOf } from "../../../engine/config/symbols.ts";
import { COLS, featureOfMode, type Feature } from "../../../engine/config/vocabulary.ts";
import { counted } from "../../../engine/events/wording.ts";
import type { GameState } from "../../../engine/state/state.ts";
import { colourOf, GOLD } from "../../art/colours.ts";
import { phase } from "./curves.ts";
import type { GridSize } from "./layout.ts";
import { outline } from "./marks.ts";
import { medallionOf, pieceOf, type Piece, type Scene } from "./scene.ts";
import type { Face } from "./shapes.ts";

const WITHOUT_ARTICLE: readonly Feature[] = ["CUPS", "DEATH"];

/** As its card has it. */
export function cardTitleOf(feature: Feature): string {
  return WITHOUT_ARTICLE.includes(feature) ? feature : `THE ${feature}`;
}

const CHOICES: Partial<Record<Feature, string>> = { CUPS: "CONVERTS", LOVERS: "BOND", PRIESTESS: "MYSTERY" };

/** A state as it looks with no effect in play. */
export function sceneAtRest(state: GameState, config: Config): Scene {
  const { spin, round } = state;
  const feature = featureOf(state);
  const tone = feature ? colourOf(feature) : GOLD;
  const paying = spin !== null && (spin.wins.length > 0 || spin.win !== null);
  const lovers = paying ? null : spin;
  const won = new Map(spin?.win ? spin.wins.flatMap(({ cells }) => cells.map((c) => [`${c.col},${c.row}`, c])) : []);
  return {
    ...sizeOf(state),
    tone,
    title: feature ? cardTitleOf(feature) : "ARCANA",
    subtitle: subtitleOf(state, config).toUpperCase(),
    shake: { x: 0, y: 0 },
    pieces: piecesOf(state, config),
    marks: [...won.values()].map((cell) => outline(cell, GOLD, "solid")),
    anchors: lovers?.anchors.map(({ col, row }) => ({ col, row, landed: 1 })) ?? [],
    box: lovers?.box ? { ...lovers.box, drawn: 1 } : null,
    reap: reapOf(state, config),
    chosen: spin?.chosen ? medallionOf(CHOICES[feature!] ?? "CHOSEN", tone, faceOf(config, spin.chosen)) : null,
    multiplier: spin && spin.multiplier !== 1 ? medallionOf("MULTIPLIER", GOLD, `×${spin.multiplier}`) : null,
    total: round && spin && spin.spin > 0 ? round.win : null,
    win: spin?.win ? { amount: spin.win, scale: 1 } : null,
    caption: null,
    banner: null,
    popups: [],
  };
}

export function sizeOf({ grid }: GameState): GridSize {
  return { cols: grid.length, rows: grid[0]?.length ?? 1 };
}

export function featureOf(state: GameState): Feature | undefined {
  return featureOfMode(state.mode) ?? state.spin?.feature?.type;
}

export function faceOf(config: Config, symbolId: string): Face {
  return { symbolId, tier: symbolOf(config, symbolId)?.tier ?? "LOW" };
}

/** Symbols and cards, and then the covers over them. */
export function piecesOf({ grid, spin }: GameState, config: Config): Piece[] {
  const pieces = grid.flatMap((column, col): Piece[] => {
    if (column.every((cell) => cell?.isLocked)) {
      return [pieceOf({ kind: "card", rows: column.length, ...faceOf(config, column[0]!.symbolId) }, { col, row: 0 })];
    }
    return column.flatMap((cell) =>
      cell ? [pieceOf({ kind: "symbol", ...faceOf(config, cell.symbolId) }, cell)] : [],
    );
  });
  return [...pieces, ...(spin?.covers ?? []).map((cover) => pieceOf({ kind: "cover" }, cover))];
}

function subtitleOf(state: GameState, config: Config): string {
  const { cols, rows } = sizeOf(state);
  const onLines = config.paySystem === "lines" && cols === COLS;
  const pays = onLines ? counted(config.paylines.length, "line") : counted(rows ** cols, "way");
  const { round, spin, freeSpins } = state;
  if (!round) return pays;
  if (!freeSpins) return `round ${round.round} · ${pays}`;
  const progress = spin?.spin ? `spin ${spin.spin} of ${freeSpins.spins}` : counted(freeSpins.spins, "free spin");
  return [progress, ...(freeSpins.multiplier === 1 ? [] : [`×${freeSpins.multiplier}`]), pays].join(" · ");
}

export function reapOf(state: GameState, config: Config): Scene["reap"] {
  if (state.mode !== "FEATURE_DEATH") return null;
  const { cols, rows } = sizeOf(state);
  const threshold = config.features.death.thresholds[cols - COLS] ?? null;
  const next = threshold === null ? "FULL SIZE" : `${cols + 1}×${rows + 1} AT ${threshold}`;
  const filled = threshold === null ? 1 : phase(state.reapBar, 0, threshold);
  return { value: state.reapBar, filled, threshold, next, detailed: false, glow: 0 };
}
