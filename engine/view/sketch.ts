import { checkColour } from "../declare/check-declared.ts";
import type { Position } from "../declare/position.ts";
import { formatNumber, shortened } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { add, pose } from "./effects/shot.ts";
import type { Palette } from "./palette.ts";
import { phase } from "./scene/curves.ts";
import { boardOf, CELL, centreOf, insetAt } from "./scene/layout.ts";
import { halo, outline, plate, traced } from "./scene/marks.ts";
import { pieceOf, standsOn, type Scene } from "./scene/scene.ts";
import { path } from "./scene/shapes.ts";
import type { Tags } from "./scene/tags.ts";
import type { Pose, ViewScene } from "./view.ts";

type Options<Method extends "outline" | "glow" | "line" | "label"> = Parameters<
  ViewScene[Method]
>[Method extends "label" ? 2 : 1];

/** What the functions of one frame share. */
interface Easel {
  readonly palette: Palette;
  readonly reducedMotion: boolean;
  readonly tags: () => Tags;
}

/** A scene as a view may change it. It refuses what cannot be drawn at once, so that the stack leads to the caller. */
export class Sketch implements ViewScene {
  readonly scene: Scene;
  readonly easel: Easel;

  constructor(scene: Scene, easel: Easel) {
    this.scene = scene;
    this.easel = easel;
  }

  get title(): string {
    return this.scene.title;
  }

  set title(words: string) {
    this.scene.title = shortened(String(words), 40);
  }

  get subtitle(): string {
    return this.scene.subtitle;
  }

  set subtitle(words: string) {
    this.scene.subtitle = shortened(String(words), 80);
  }

  pose(cell: Position, change: Pose): void {
    checkNumbers({ col: cell.col, row: cell.row });
    pose(
      this.scene.pieces.find((piece) => standsOn(piece, cell)),
      this.allowed(change),
    );
  }

  symbol({ col, row }: Position, symbolId: string, change: Pose = {}): void {
    checkNumbers({ col, row });
    const art = { kind: "symbol", ...this.easel.palette.faceOf(String(symbolId)) } as const;
    pose(add(this.scene, pieceOf(art, { col, row })), this.allowed(change));
  }

  outline(at: Position, { colour, alpha = 1, style = "solid" }: Options<"outline"> = {}): void {
    checkNumbers({ alpha });
    this.scene.marks.push(outline(this.spot(at), this.ink(colour), style, { alpha: phase(alpha) }));
  }

  glow(at: Position, { colour, alpha = 1, size = 1 }: Options<"glow"> = {}): void {
    checkNumbers({ alpha, size });
    this.scene.marks.push(halo(this.spot(at), this.ink(colour), { alpha: phase(alpha), scale: size }));
  }

  line(through: readonly Position[], { colour, alpha = 1, width = 0.04, drawn = 1 }: Options<"line"> = {}): void {
    checkNumbers({ alpha, width, drawn });
    for (const { col, row } of through) checkNumbers({ col, row });
    const ink = { stroke: this.ink(colour), width: width * CELL, alpha: phase(alpha) };
    if (through.length > 1) this.scene.marks.push(path(traced(through.map(centreOf), drawn), ink));
  }

  label(at: Position, text: string | number, { colour, alpha = 1, size = 0.2 }: Options<"label"> = {}): void {
    checkNumbers({ alpha, size });
    const words = wordsOf(text, 60);
    // Each size is painted anew, so there are few, and none is huge.
    const letters = Math.round(Math.max(0.05, Math.min(size, 2)) * CELL);
    this.scene.marks.push(plate(words, centreOf(this.spot(at)), this.ink(colour), letters, { alpha: phase(alpha) }));
  }

  readout(label: string, value: string | number): void {
    const { readouts, tone } = this.scene;
    // Above the stock ones, which come and go.
    const at = readouts.filter(({ name }) => name === undefined).length;
    readouts.splice(at, 0, { label: String(label).toUpperCase(), colour: tone, content: wordsOf(value, 14), scale: 1 });
  }

  shake(dx: number, dy: number): void {
    checkNumbers({ dx, dy });
    if (this.easel.reducedMotion) return;
    const side = boardOf(this.scene).scale * CELL;
    this.scene.shake.x += dx * side;
    this.scene.shake.y += dy * side;
  }

  private allowed({ dx = 0, dy = 0, scale = 1, rotation = 0, alpha = 1 }: Pose): Pose {
    checkNumbers({ dx, dy, scale, rotation, alpha });
    return this.easel.reducedMotion ? { alpha } : { dx, dy, scale, rotation, alpha };
  }

  private ink(colour = this.scene.tone): string {
    checkColour(colour);
    return colour;
  }

  /** A mark is lowered with the column that it is over. This one is to glide between columns, as a symbol does. */
  private spot({ col, row }: Position): Position {
    checkNumbers({ col, row });
    return { col, row: row + insetAt(this.scene, col) - insetAt(this.scene, Math.round(col)) };
  }
}

function wordsOf(text: string | number, longest: number): string {
  if (typeof text !== "number") return shortened(String(text), longest);
  checkNumbers({ text });
  return formatNumber(text);
}

const FARTHEST = 1e6;

function checkNumbers(numbers: Readonly<Record<string, number>>): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (Number.isFinite(value) && (name === "text" || Math.abs(value) <= FARTHEST)) continue;
    throw new InputError(`${name} is ${String(value)}, which cannot be drawn.`);
  }
}

/** Lets a function of Arcana's own views work on the whole scene. A log that misleads it fails as a user's view does. */
export function onWholeScene<Given>(
  draw: (scene: Scene, given: Given, easel: Easel) => void,
): (scene: ViewScene, given: object) => void {
  return (sketch, given) => {
    const { scene, easel } = sketch as Sketch;
    draw(scene, given as Given, easel);
    if (!isFinite(scene)) throw new InputError("it gave a number that cannot be drawn.");
  };
}

function isFinite(value: unknown): boolean {
  if (typeof value !== "object") return typeof value !== "number" || Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isFinite);
  for (const key in value) if (!isFinite(value[key as never])) return false;
  return true;
}
