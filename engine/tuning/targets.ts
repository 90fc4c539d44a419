// What a game is tuned to, as people write it.
import { InputError, quote } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { readNumber } from "../input/whole-number.ts";
import { settingsKeyOf } from "../rules/contract.ts";
import type { Ruleset } from "../rules/ruleset.ts";

/** Something of a game that can be measured. Odds are held as a chance, and the deviation in bets. */
export interface Quantity {
  readonly kind: "rtp" | "share" | "odds" | "hitRate" | "deviation";
  /** As `--target` names it. */
  readonly name: string;
  readonly title: string;
  /** Of a share or odds. Without it, they are of all features together. */
  readonly feature?: string | undefined;
}

export interface Target extends Quantity {
  readonly value: number;
  /** How far to either side will do, where a range was given. */
  readonly tolerance?: number;
}

const RETURN: Quantity = { kind: "rtp", name: "rtp", title: "Return" };

const MOST_RETURNS = 20;
/** A larger number with no % sign is surely meant to have one. */
const LARGEST_FRACTION = 2;

/** Reads returns such as `0.94`, `94%` or `93.9%..94.1%`, with commas between them. */
export function parseReturns(...texts: readonly string[]): Target[] {
  const returns = texts.flatMap((text) => text.split(",")).map((text) => targetOf(RETURN, text));
  if (returns.length > MOST_RETURNS) throw new InputError(`give at most ${MOST_RETURNS}, not ${returns.length}.`);
  const labels = returns.map(labelOf);
  const twice = labels.find((label, at) => labels.indexOf(label) < at);
  if (twice !== undefined) throw new InputError(`${twice}% is given twice.`);
  return returns;
}

/** A return in points, as in `96.5`. */
export function labelOf({ value }: Target): string {
  return String(Number((value * 100).toFixed(6)));
}

/** Reads a `NAME=VALUE` for each target beside the return. */
export function parseTargets(game: Ruleset, ...texts: readonly string[]): Target[] {
  const targets = texts.map((text) => {
    const [, name, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new InputError(`${quote(text)} must be a name and a value, as in hitRate=30%.`);
    return targetOf(quantityNamed(game, name), value!);
  });
  const twice = targets.find(({ name }, at) => targets.findIndex((other) => other.name === name) < at);
  if (twice) throw new InputError(`${twice.name} is given twice.`);
  return targets;
}

/** All that can be a target beside the return. */
export function quantitiesOf({ features }: Ruleset): Quantity[] {
  const ofFeature = (path: string, title: string, feature?: string): Quantity[] => [
    { kind: "share", name: `${path}.share`, title: `Return from ${title}`, feature },
    { kind: "odds", name: `${path}.odds`, title: `Odds of ${title}, 1 in`, feature },
  ];
  return [
    { kind: "hitRate", name: "hitRate", title: "Hit rate" },
    { kind: "deviation", name: "deviation", title: "Deviation, in bets" },
    ...(features.length > 0 ? ofFeature("features", "any feature") : []),
    ...features.flatMap((feature) => ofFeature(`features.${settingsKeyOf(feature)}`, feature.title, feature.id)),
  ];
}

/** `features.free_spins.odds` may also be written `freeSpins.odds`. */
function quantityNamed(game: Ruleset, name: string): Quantity {
  const plain = (text: string): string => text.toLowerCase().replace(/^features?\.(?=.*\.)|^standard|[\s_-]/g, "");
  const quantities = quantitiesOf(game);
  const found = quantities.find((quantity) => plain(quantity.name) === plain(name));
  if (found) return found;
  const names = quantities.map((quantity) => quantity.name);
  const asTyped = /^features?\./i.test(name) ? names : names.map((one) => one.replace(/^features\.(?=.*\.)/, ""));
  throw new InputError(unknown("target", name, asTyped));
}

function targetOf(quantity: Quantity, text: string): Target {
  const ends = text.split("..").map((end) => end.trim());
  if (ends.length === 1) return { ...quantity, value: valueOf(quantity, ends[0]!) };
  // In 29..31%, the sign is meant for both ends.
  const sign = ends.at(-1)!.endsWith("%") && !ends[0]!.endsWith("%") ? "%" : "";
  const [from, to] = [valueOf(quantity, ends[0] + sign), valueOf(quantity, ends[1]!)];
  if (ends.length > 2 || from === to) throw new InputError(`the range ${quote(text)} must have two different ends.`);
  return { ...quantity, value: (from + to) / 2, tolerance: Math.abs(to - from) / 2 };
}

function valueOf({ kind, name }: Quantity, text: string): number {
  const fault = (form: string): InputError =>
    new InputError(`${kind === "rtp" ? "a return" : name} must be ${form}, not ${quote(text)}.`);
  if (kind === "deviation") {
    const bets = readNumber(text) ?? 0;
    if (bets <= 0) throw fault("a number of bets above 0, as in 8.5");
    return bets;
  }
  if (kind === "odds") {
    const rounds = readNumber(text.replace(/^1\s*(in|[/:])\s*/i, "")) ?? 0;
    if (rounds < 1) throw fault("the N of 1 round in N, as in 200 or 1/200");
    return 1 / rounds;
  }
  const points = text.endsWith("%") ? readNumber(text.slice(0, -1).trim()) : undefined;
  const fraction = points === undefined ? (readNumber(text) ?? 0) : Number((points / 100).toPrecision(15));
  const most = kind === "hitRate" ? 1 : points === undefined ? LARGEST_FRACTION : Infinity;
  if (fraction > 0 && fraction <= most) return fraction;
  throw fault(`a fraction or a percentage, as in ${kind === "rtp" ? "0.94 or 94%" : "0.3 or 30%"}`);
}
