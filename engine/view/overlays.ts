import type { Position } from "../declare/position.ts";
import { shortened } from "../events/wording.ts";
import { seriesColour } from "./colours.ts";
import type { Palette } from "./palette.ts";
import { centreOf } from "./scene/layout.ts";
import { outline } from "./scene/marks.ts";
import { labelOf, wordOf } from "./scene/rest.ts";
import { path } from "./scene/shapes.ts";
import { onWholeScene } from "./sketch.ts";
import type { OverlayView, Still } from "./view.ts";

export const QUIET = { line: "#8a82a3", fill: "#3a3350", text: "#ddd7ee" };

/** Every mark by its name, the hidden ones too, and what lies under the covers. */
const marks = onWholeScene<Still>((scene, { state }, { palette, tags }) => {
  for (const piece of scene.pieces) if (piece.art.kind === "cover") piece.alpha *= 0.35;
  const tagged = new Map<string, { cell: Position; colour: string; words: string[] }>();
  for (const [at, kept] of [...palette.vocabulary.kept.values()].entries()) {
    for (const { cells, value } of state.marks[kept.name] ?? []) {
      for (const cell of cells.filter(({ col, row }) => state.grid[col]?.[row] !== undefined)) {
        const key = `${cell.col},${cell.row}`;
        if (!tagged.has(key)) tagged.set(key, { cell, colour: kept.colour ?? seriesColour(at), words: [] });
        tagged.get(key)!.words.push(value === null ? labelOf(kept) : `${labelOf(kept)} ${wordOf(value)}`);
      }
    }
  }
  for (const { cell, colour, words } of tagged.values()) {
    const text = shortened(words.join(", "), scene.rows > 6 ? 4 : 12);
    scene.marks.push(outline(cell, colour, "dashed"), tags().topLeft(cell, text, colour));
  }
});

/** What the next spin will replace steps back. */
const held = onWholeScene<Still>((scene, { state }, { tags }) => {
  const cells = state.grid.flat().filter((cell) => cell?.held);
  if (cells.length === 0) return;
  for (const piece of scene.pieces) if (!piece.held) piece.alpha *= 0.4;
  scene.marks.push(...cells.map((cell) => tags().topLeft(cell!, "held", scene.tone)));
});

/** Every line faintly, and those that have paid in this spin with their numbers. */
export const paylines = onWholeScene<Still>((scene, { state: { grid, spin }, config: { paylines = [] } }, { tags }) => {
  const paid = new Set(spin?.wins.map(({ line }) => line));
  for (const [line, rows] of paylines.entries()) {
    if (rows.length !== grid.length) continue;
    // Each runs at its own height in a cell, so that lines through the same cells can be told apart.
    const offset = ((line + 0.5) / paylines.length - 0.5) * 0.7;
    const points = rows.map((row, col) => centreOf({ col, row: row + offset }));
    const [stroke, won] = [seriesColour(line), paid.has(line)];
    scene.marks.push(path(points, { stroke, width: won ? 2.5 : 1, alpha: won ? 1 : 0.35 }));
    if (won) scene.marks.push(tags().at(points[line % points.length]!, `${line}`, stroke));
  }
});

/** Where fewer letters fit across a cell, two numbers would hide its symbol. */
const FEWEST_FOR_BOTH = 6;

/** Where cells are too small for both numbers, the top row has the columns', and the first column the rows'. */
const coordinates = onWholeScene<Still>((scene, { state: { grid } }, easel) => {
  const tags = easel.tags();
  const isCramped = tags.letters < FEWEST_FOR_BOTH;
  for (const [col, column] of grid.entries()) {
    for (const row of column.keys()) {
      if (isCramped && col > 0 && row > 0) continue;
      const text = isCramped ? `${col + row}` : `${col},${row}`;
      scene.marks.push(tags.bottomRight({ col, row }, text, QUIET.fill, QUIET.text));
    }
  }
});

/** Those for which the game has something to show. */
export function stockOverlaysOf({ vocabulary: { kinds, config } }: Palette): Record<string, OverlayView | false> {
  const does = new Set([...kinds.values()].flatMap((kind) => kind.does.map(({ op }) => op)));
  return {
    marks: does.has("mark") && { label: "Marks", draw: marks },
    held: does.has("hold") && { label: "Held", draw: held },
    paylines: Boolean(config.paylines?.length) && { label: "Paylines", draw: paylines },
    coordinates: { label: "Coordinates", draw: coordinates },
  };
}
