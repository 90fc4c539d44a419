// What must hold within a declaration, whether code made it or a log's manifest brought it.
import { FieldError, quote, under } from "../input/errors.ts";
import { unknown } from "../input/suggest.ts";
import { EARLY_AND_AWAITED, isEarlyAndAwaited, isStockEffect, STOCK_EFFECTS } from "./cue.ts";
import { fieldAt, type Field, type FieldKind, type Fields } from "./field.ts";
import type { DeclaredEvent } from "./manifest.ts";
import type { Operand, Operation, Place } from "./operations.ts";
import { fixedValueOf } from "./places.ts";

const HEAD = ["seq", "type", "cause"];
const NAME = /^[A-Za-z_]\w{0,79}$/;

/** A field within the wording of an event. */
export const PLACEHOLDER = /\{([\w.]+)\}/g;

/** Such names become keys, pattern words and paths. */
export function isName(name: string): boolean {
  return NAME.test(name) && !(name in Object.prototype) && name !== "length";
}

export function checkName(name: string): void {
  if (!NAME.test(name)) {
    throw new FieldError([], `${quote(name)} is no name. Use up to 80 letters, digits and _, with no digit first.`);
  }
  if (!isName(name)) throw new FieldError([], `the name ${quote(name)} is taken.`);
}

export function checkColour(colour: string | undefined): void {
  if (colour === undefined || /^#[\da-f]{6}$/i.test(colour)) return;
  throw new FieldError(["colour"], `must be written as #rrggbb, not ${quote(colour)}.`);
}

export function checkFields(fields: Fields): void {
  for (const [name, field] of Object.entries(fields)) {
    under([name], () => {
      checkName(name);
      checkField(field);
    });
  }
}

function checkField(field: Field): void {
  if (typeof field?.kind !== "string") throw new FieldError([], `must be a field, such as field.whole().`);
  const { kind, of, fields, choices } = field;
  const need = (key: string, has: unknown, needed: boolean): void => {
    if (needed !== Boolean(has)) throw new FieldError([key], needed ? "is missing." : `does not go with a ${kind}.`);
  };
  need("of", of, kind === "list" || kind === "map");
  need("fields", fields, kind === "object");
  need("choices", choices?.length, kind === "choice");
  if (of) under(["of"], () => checkField(of));
  if (fields) under(["fields"], () => checkFields(fields));
}

/** Throws a FieldError for the first fault. */
export function checkDeclaredEvent({ type, fields, cells, does = [], says = "", cues = [] }: DeclaredEvent): void {
  under(["type"], () => checkName(type));
  under(["fields"], () => checkFields(fields));
  const taken = HEAD.find((name) => name in fields);
  if (taken) throw new FieldError(["fields", taken], "every event has this field already.");
  if (cells !== undefined) under(["cells"], () => checkPlace(fields, cells));
  does.forEach((operation, at) => under(["does", at], () => checkOperation(fields, operation)));
  for (const [, path] of says.matchAll(PLACEHOLDER)) under(["says"], () => found(fields, path!));
  const early = cues.findIndex(isEarlyAndAwaited);
  if (early >= 0) throw new FieldError(["cues", early, "delay"], EARLY_AND_AWAITED);
  cues.forEach(({ effect, standIn }, at) => {
    if (standIn !== undefined && !isStockEffect(standIn))
      throw new FieldError(["cues", at, "standIn"], `must be one of the stock effects: ${STOCK_EFFECTS.join(", ")}.`);
    if (isStockEffect(effect) || standIn !== undefined) return;
    const reason = `${unknown("effect", effect, STOCK_EFFECTS)} An effect of the game's own needs a standIn.`;
    throw new FieldError(["cues", at, "effect"], reason);
  });
}

interface Need {
  readonly kinds: readonly FieldKind[];
  readonly what: string;
  readonly fixed: (value: unknown) => boolean;
  readonly many?: boolean;
  readonly absent?: boolean;
}

const NUMBER: Need = { kinds: ["whole", "number", "col", "row"], what: "a number", fixed: Number.isFinite };
const SYMBOL: Need = { kinds: ["symbol"], what: "a symbol", fixed: (value) => typeof value === "string", absent: true };
const SCALAR: Need = {
  kinds: [...NUMBER.kinds, "text", "flag", "choice", "symbol", "feature", "mode"],
  what: "a number, a word or a flag",
  fixed: () => true,
  absent: true,
};
const MAYBE_NUMBER: Need = { ...NUMBER, absent: true };
const CELLS: Need = { kinds: ["cell"], what: "a cell", fixed: () => false, many: true, absent: true };
const COL: Need = { kinds: ["col"], what: "a column, field.col()", fixed: () => false };
const ROW: Need = { kinds: ["row"], what: "a row, field.row()", fixed: () => false };

const OPERANDS: Readonly<Record<Operation["op"], Readonly<Record<string, Need>>>> = {
  place: { symbol: { ...SYMBOL, many: true } },
  land: { symbol: { ...SYMBOL, many: true } },
  clear: {},
  move: {},
  hold: {},
  release: {},
  attach: { value: { ...SCALAR, many: true } },
  resize: { cols: NUMBER, rows: { ...NUMBER, many: true } },
  mark: { value: SCALAR },
  unmark: {},
  meter: { value: NUMBER, goal: MAYBE_NUMBER },
  value: { value: SCALAR },
  spinsLeft: { value: NUMBER },
  win: { payout: NUMBER, symbol: SYMBOL, count: MAYBE_NUMBER, line: MAYBE_NUMBER, ways: MAYBE_NUMBER },
};

function checkOperation(fields: Fields, operation: Operation): void {
  const parts = operation as Readonly<Record<string, unknown>>;
  if (!Object.hasOwn(OPERANDS, operation?.op)) throw new FieldError([], "must be an operation, such as place(…).");
  for (const key of ["at", "to"]) if (parts[key]) under([key], () => checkPlace(fields, parts[key] as Place));
  for (const [key, need] of Object.entries(OPERANDS[operation.op])) {
    if (parts[key] !== undefined) under([key], () => checkOperand(fields, parts[key] as Operand, need));
  }
  if ("name" in operation) under(["name"], () => checkName(operation.name));
  if (!("of" in operation)) return;
  under(["of", "name"], () => checkName(operation.of.name));
  under(["of"], () => checkColour(operation.of.colour));
}

function checkPlace(fields: Fields, place: Place): void {
  if (typeof place === "string") return checkOperand(fields, place, CELLS);
  const { col, row, toCol, toRow } = place;
  if (row === undefined && (toCol ?? toRow) !== undefined) throw new FieldError(["row"], "is missing.");
  const needs = {
    col: row === undefined ? { ...COL, many: true, absent: true } : COL,
    row: ROW,
    toCol: COL,
    toRow: ROW,
  };
  for (const [key, path] of Object.entries({ col, row, toCol, toRow })) {
    if (path !== undefined) under([key], () => checkOperand(fields, path, needs[key as keyof typeof needs]));
  }
}

function checkOperand(fields: Fields, operand: Operand, need: Need): void {
  if (typeof operand !== "string") {
    if (need.fixed(fixedValueOf(operand))) return;
    throw new FieldError([], `must be ${need.what}, not ${quote(fixedValueOf(operand))}.`);
  }
  const { field, many, absent } = found(fields, operand);
  const name = `the field ${quote(operand)}`;
  if (!need.kinds.includes(field.kind)) throw new FieldError([], `${name} must be ${need.what}, not a ${field.kind}.`);
  if (many && !need.many) throw new FieldError([], `${name} must be ${need.what}, not a list.`);
  if (absent && !need.absent) throw new FieldError([], `${name} must always be there.`);
}

function found(fields: Fields, path: string): NonNullable<ReturnType<typeof fieldAt>> {
  const at = fieldAt(fields, path);
  if (!at) throw new FieldError([], unknown("field", path, Object.keys(fields)));
  return at;
}
