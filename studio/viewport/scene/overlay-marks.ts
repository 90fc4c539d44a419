import type { Config } from "../../../engine/config/schema.ts";
import { COLS } from "../../../engine/config/vocabulary.ts";
import type { GameState } from "../../../engine/state/state.ts";
import { FEATURE_COLOURS } from "../../art/colours.ts";
import type { Overlay } from "../overlays.ts";
import { centreOf } from "./layout.ts";
import { clusterColour, outline } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { path } from "./shapes.ts";
import type { Tags } from "./tags.ts";

const QUIET = { line: "#8a82a3", fill: "#3a3350", text: "#ddd7ee" };

type Draw = (scene: Scene, state: GameState, tags: Tags, config: Config) => void;

/** What each overlay adds to a scene. */
export const OVERLAY_MARKS: Readonly<Record<Overlay, Draw>> = {
  /** Numbered in slash order. Those that the roll spares are dashed, and all step back once the spin pays. */
  clusters(scene, { grid, spin }, tags) {
    if (!spin) return;
    const pose = { alpha: spin.wins.length > 0 ? 0.3 : 1 };
    for (const [index, { symbol, cells }] of spin.clusters.entries()) {
      const spared = spin.slashes !== null && index >= spin.slashes;
      const colour = clusterColour(index);
      // A cell that was refilled with another symbol has left its cluster.
      for (const cell of cells.filter(({ col, row }) => (grid[col]?.[row]?.symbolId ?? symbol) === symbol)) {
        scene.marks.push(
          outline(cell, spared ? QUIET.line : colour, spared ? "dashed" : "solid", pose),
          tags.topLeft(cell, `${index + 1}`, spared ? QUIET.fill : colour, spared ? QUIET.text : undefined, pose),
        );
      }
    }
  },

  anchors(scene, { spin }, tags) {
    if (!spin) return;
    if (scene.anchors.length === 0) scene.anchors = spin.anchors.map(({ col, row }) => ({ col, row, landed: 1 }));
    scene.box ??= spin.box && { ...spin.box, drawn: 1 };
    scene.marks.push(
      ...spin.anchors.map((anchor, index) => tags.topLeft(anchor, `${index + 1}`, FEATURE_COLOURS.LOVERS)),
    );
  },

  /** Shows what lies under each cover. */
  mask(scene, { grid, spin }, tags) {
    for (const piece of scene.pieces)
      if (piece.art.kind === "cover" && grid[piece.col]?.[piece.row]) piece.alpha *= 0.35;
    for (const cover of spin?.covers ?? []) {
      scene.marks.push(
        outline(cover, FEATURE_COLOURS.PRIESTESS, "dashed"),
        tags.topLeft(cover, "?", FEATURE_COLOURS.PRIESTESS),
      );
    }
  },

  reap(scene) {
    if (scene.reap) scene.reap.detailed = true;
  },

  /** Every line faintly, and those that have paid in this spin with their numbers. */
  paylines(scene, { grid, spin }, tags, { paylines, paySystem }) {
    if (paySystem !== "lines" || grid.length !== COLS) return;
    const paid = new Set(spin?.wins.map(({ paylineIndex }) => paylineIndex));
    for (const [line, rows] of paylines.entries()) {
      // Each runs at its own height in a cell, so that lines through the same cells can be told apart.
      const offset = ((line + 0.5) / paylines.length - 0.5) * 0.7;
      const points = rows.map((row, col) => centreOf({ col, row: row + offset }));
      const [stroke, won] = [clusterColour(line), paid.has(line)];
      scene.marks.push(path(points, { stroke, width: won ? 2.5 : 1, alpha: won ? 1 : 0.35 }));
      if (won) scene.marks.push(tags.at(points[line % points.length]!, `${line}`, stroke));
    }
  },

  coordinates(scene, { grid }, tags) {
    for (const [col, column] of grid.entries()) {
      for (const row of column.keys()) {
        scene.marks.push(tags.bottomRight({ col, row }, `${col},${row}`, QUIET.fill, QUIET.text));
      }
    }
  },
};
