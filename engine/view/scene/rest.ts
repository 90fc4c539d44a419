import type { Scalar } from "../../declare/operations.ts";
import type { Position } from "../../declare/position.ts";
import type { KeptKind } from "../../events/vocabulary.ts";
import { counted, formatNumber, shortened, titleFrom, titleOfRound } from "../../events/wording.ts";
import { coversOf } from "../../state/covers.ts";
import type { State, StateCell } from "../../state/state.ts";
import { GOLD } from "../colours.ts";
import type { Palette } from "../palette.ts";
import { phase } from "./curves.ts";
import { CELL, gridSizeOf } from "./layout.ts";
import { INK, outline } from "./marks.ts";
import { medallionOf, pieceOf, type Gauge, type Piece, type Readout, type Scene } from "./scene.ts";
import { sprite, type Shape } from "./shapes.ts";

/** The stock look of a state, with no effect in play. */
export function sceneAtRest(state: State, palette: Palette): Scene {
  const { spin, round } = state;
  const feature = palette.featureIn(state);
  const tone = palette.toneOf(state);
  const [first, ...others] = valuesOf(state, palette);
  const winners = spin?.wins.flatMap(({ cells }) => cells) ?? [];
  return {
    ...gridSizeOf(state.grid),
    tone,
    title: palette.headingOf(feature),
    subtitle: subtitleOf(state, palette).toUpperCase(),
    shake: { x: 0, y: 0 },
    pieces: piecesOf(state, palette),
    marks: marksAtRest(state, palette, winners),
    underlay: {},
    gauges: gaugesOf(state, palette),
    readouts: [...counterOf(state, tone), ...others],
    chosen: first ? { ...medallionOf(first.label, first.colour, first.content), name: first.name } : null,
    multiplier: spin && spin.multiplier !== 1 ? medallionOf("MULTIPLIER", GOLD, `×${spin.multiplier}`) : null,
    total: round && spin && spin.spin > 0 ? round.win : null,
    win: spin?.win ? { amount: spin.win, scale: 1 } : null,
    caption: null,
    banner: null,
    popups: [],
  };
}

/** The game's own marks, and once the spin has settled with a win, an outline on each of its `winners`. */
export function marksAtRest(state: State, palette: Palette, winners: readonly Position[]): Shape[] {
  const won = new Map(state.spin?.win ? winners.map((cell) => [`${cell.col},${cell.row}`, cell]) : []);
  const wonOnGrid = [...won.values()].filter(({ col, row }) => state.grid[col]?.[row] !== undefined);
  return [...outlinesOf(state, palette), ...wonOnGrid.map((cell) => outline(cell, GOLD, "solid"))];
}

/** Symbols and cards, and then the covers over them. */
export function piecesOf(state: State, palette: Palette): Piece[] {
  const pieces = state.grid.flat().flatMap((cell): Piece[] => {
    if (!cell || (cell.tall && cell.tall.row !== cell.row)) return [];
    const piece = symbolPiece(cell, state, palette);
    return [
      cell.tall ? { ...piece, art: { kind: "card", rows: cell.tall.rows, ...palette.faceOf(cell.symbolId) } } : piece,
    ];
  });
  return [...pieces, ...coversOf(state, palette.vocabulary).map((cover) => pieceOf({ kind: "cover" }, cover))];
}

export function symbolPiece(cell: StateCell, state: State, palette: Palette): Piece {
  const values = Object.entries(cell.values ?? {}).flatMap(([name, value]) =>
    value === null ? [] : [`${/^mult(iplier)?$/.test(name) ? "×" : ""}${wordOf(value)}`],
  );
  return {
    ...pieceOf({ kind: "symbol", ...palette.faceOf(cell.symbolId) }, cell),
    ...(cell.held && { held: palette.toneOf(state) }),
    ...(values.length > 0 && { label: shortened(values.join(" · "), 12) }),
  };
}

export function wordOf(value: Scalar): string {
  if (typeof value === "number") return formatNumber(value);
  return typeof value === "boolean" ? (value ? "yes" : "no") : (value ?? "none");
}

export function labelOf({ label, name }: Pick<KeptKind, "label" | "name">): string {
  return label ?? titleFrom(name);
}

function keptOf(kind: KeptKind["kind"], { vocabulary }: Palette): KeptKind[] {
  return [...vocabulary.kept.values()].filter((kept) => kept.kind === kind);
}

function outlinesOf(state: State, palette: Palette): Shape[] {
  return keptOf("mark", palette).flatMap(({ name, look = "outline", colour = palette.toneOf(state) }) =>
    (look === "outline" ? (state.marks[name] ?? []) : []).flatMap(({ cells, value }) =>
      cells
        .filter(({ col, row }) => state.grid[col]?.[row] !== undefined)
        .flatMap((cell) => [outline(cell, colour, "solid"), ...numberOn(cell, value, colour)]),
    ),
  );
}

/** A mark's number, in the top right corner of its cell. */
function numberOn({ col, row }: Position, value: Scalar, colour: string): Shape[] {
  if (typeof value !== "number") return [];
  const text = shortened(wordOf(value), 7);
  const size = Math.min(22, Math.floor(130 / (text.length + 1)));
  const at = { x: (col + 1) * CELL - 5 - size * (0.33 + 0.3 * text.length), y: row * CELL + 5 + size * 0.68 };
  return [sprite({ kind: "pill", text, size, colour: INK, fill: colour, plain: true }, at)];
}

function gaugesOf(state: State, palette: Palette): Gauge[] {
  return keptOf("meter", palette).flatMap((kept) => {
    const { name, colour = palette.toneOf(state) } = kept;
    if (!state.meters[name]) return [];
    const { value, goal } = state.meters[name];
    const filled = goal !== null && goal > 0 ? phase(value, 0, goal) : 1;
    const label = labelOf(kept).toUpperCase();
    return [{ name, label, colour, fill: colour, note: "", goal, value, filled, detailed: true, glow: 0 }];
  });
}

function valuesOf(state: State, palette: Palette): (Readout & { readonly name: string })[] {
  return keptOf("value", palette).flatMap(({ name, label, colour = palette.toneOf(state) }) => {
    const value = state.values[name] ?? null;
    if (!label || value === null || value === "") return [];
    const isSymbol = typeof value === "string" && palette.vocabulary.symbolOf(value);
    const content = isSymbol ? palette.faceOf(value) : shortened(wordOf(value), 14);
    return [{ name, label: label.toUpperCase(), colour, content, scale: 1 }];
  });
}

function counterOf({ freeSpins }: State, colour: string): Readout[] {
  return freeSpins
    ? [{ name: null, label: "SPINS LEFT", colour, content: formatNumber(freeSpins.left), scale: 1 }]
    : [];
}

function subtitleOf({ round, freeSpins, grid }: State, { vocabulary }: Palette): string {
  const lines = vocabulary.config.paylines?.filter(({ length }) => length === grid.length).length;
  const parts = [
    round && titleOfRound(round),
    freeSpins?.played && `spin ${freeSpins.played}`,
    freeSpins && freeSpins.multiplier !== 1 && `×${freeSpins.multiplier}`,
    lines && counted(lines, "line"),
  ];
  return parts.filter(Boolean).join(" · ");
}
