import { extendOver } from "../config/parse.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { FieldPath } from "../input/errors.ts";
import { total } from "../rules/total.ts";
import { withSetting } from "../simulation/vary.ts";
import { settingAt, type Knob, type Point, type Subject } from "./knob.ts";
import { amountAt, ordersOf, type Order } from "./order.ts";
import { editStrip, type StripEdit } from "./strips.ts";

export type Change = { readonly path: string } & ({ readonly from: number; readonly to: number } | StripEdit);

/** A change's size is what it moves each number by, as a part of that number, and this for each number that it moves. */
const SIZE_OF_A_SETTING = 0.02;
/** And this for each stop that it adds, removes or swaps. */
const SIZE_OF_A_STOP = 0.1;

interface Edit {
  readonly path: FieldPath;
  readonly value: unknown;
  readonly changes: readonly Change[];
}

/** The configs that tuning may choose from, as points. */
export class Space {
  readonly knobs: readonly Knob[];
  /** The config as it is. */
  readonly origin: Point;
  /** The same, brought within the bounds. */
  readonly start: Point;
  private readonly subject: Subject;
  private readonly settings: readonly number[];
  /** For each strip, its knobs. */
  private readonly strips: readonly (readonly number[])[];
  /** For each knob, the orders that it could break by rising, and by falling. */
  private readonly limits: readonly { readonly above: readonly Order[]; readonly below: readonly Order[] }[];

  constructor(subject: Subject, knobs: readonly Knob[], keepsOrder = true) {
    this.subject = subject;
    this.knobs = knobs;
    this.origin = knobs.map(({ value }) => value);
    this.start = knobs.map(({ value, min, max }) => Math.min(max, Math.max(min, value)));
    const places = [...knobs.keys()];
    this.settings = places.filter((at) => knobs[at]!.stopsOf === undefined);
    const strips = new Set(knobs.flatMap(({ name, stopsOf }) => (stopsOf === undefined ? [] : [name])));
    this.strips = [...strips].map((name) => places.filter((at) => knobs[at]!.name === name));
    const orders = keepsOrder ? ordersOf(subject, knobs) : [];
    this.limits = places.map((at) => ({
      above: orders.filter(({ less }) => less.knobs.includes(at)),
      below: orders.filter(({ more }) => more.knobs.includes(at)),
    }));
  }

  /** The values that one knob may take while the others stay. */
  roomAt(point: Point, knob: number): { min: number; max: number } {
    const slackOf = ({ less, more }: Order): number => Math.max(0, amountAt(more, point) - amountAt(less, point));
    let { min, max } = this.knobs[knob]!;
    for (const order of this.limits[knob]!.above) max = Math.min(max, point[knob]! + slackOf(order));
    for (const order of this.limits[knob]!.below) min = Math.max(min, point[knob]! - slackOf(order));
    return { min, max };
  }

  /** Whether the order of rarity, or of pays, keeps any knob from a step that its bounds allow. */
  isHeldByOrder(point: Point): boolean {
    return this.knobs.some(({ min, max }, at) => {
      const room = this.roomAt(point, at);
      return (room.min === point[at] && room.min > min) || (room.max === point[at] && room.max < max);
    });
  }

  sizeOf(point: Point): number {
    const { origin } = this;
    const ofSetting = (at: number): number =>
      point[at] === origin[at]
        ? 0
        : SIZE_OF_A_SETTING + Math.abs(point[at]! - origin[at]!) / Math.max(1, Math.abs(origin[at]!));
    const ofStrip = (knobs: readonly number[]): number => {
      const gained = total(knobs, (at) => Math.max(0, point[at]! - origin[at]!));
      const lost = total(knobs, (at) => Math.max(0, origin[at]! - point[at]!));
      // Of two changes with as many edits, the one with fewer swaps changes fewer counts.
      return SIZE_OF_A_STOP * (Math.max(gained, lost) + Math.min(gained, lost) / 4);
    };
    return total(this.settings, ofSetting) + total(this.strips, ofStrip);
  }

  /** Checked. Throws an InputError where the game refuses it. */
  configAt(point: Point): AnyConfig {
    const { game, config } = this.subject;
    const draft = this.editsAt(point).reduce((under, { path, value }) => withSetting(under, path, value), config);
    return extendOver(game.shape, draft);
  }

  changesAt(point: Point): Change[] {
    return this.editsAt(point).flatMap(({ changes }) => changes);
  }

  private editsAt(point: Point): Edit[] {
    const { knobs, origin } = this;
    const { game, config } = this.subject;
    const hasMoved = (at: number): boolean => point[at] !== origin[at];
    const ofSetting = (at: number): Edit => {
      const { path, name, value } = knobs[at]!;
      return { path, value: point[at], changes: [{ path: name, from: value, to: point[at]! }] };
    };
    const ofStrip = (own: readonly number[]): Edit => {
      const { path, name } = knobs[own[0]!]!;
      const gains = new Map(own.map((at) => [knobs[at]!.stopsOf!, point[at]! - origin[at]!]));
      const rows = Math.max(...game.heightsOf(config));
      const { strip, edits } = editStrip(settingAt(config, path) as string[], gains, rows);
      return { path, value: strip, changes: edits.map((edit) => ({ path: name, ...edit })) };
    };
    return [
      ...this.settings.filter(hasMoved).map(ofSetting),
      ...this.strips.filter((own) => own.some(hasMoved)).map(ofStrip),
    ];
  }
}
