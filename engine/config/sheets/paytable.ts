// A paytable as a sheet: a row for each symbol, and a column for each count.
import { checkOf } from "../../declare/check.ts";
import type { Field } from "../../declare/field.ts";
import { LIMITS } from "../../declare/limits.ts";
import { FieldError, quote } from "../../input/errors.ts";
import type { Sheet, SheetCell } from "../../input/sheet.ts";
import { unknown } from "../../input/suggest.ts";
import { readWholeNumber } from "../../input/whole-number.ts";
import { hintOnFraction } from "../fractions.ts";
import type { ConfigShape, Draft, Json } from "../shape.ts";
import { cellFault, finderOf, plain } from "./cells.ts";

type Row = readonly SheetCell[];
type Symbols = Draft["symbols"];

export const PAYS = "payValues";

/** As in "3", "x3", "3 of a kind", "8-9" and "12+". */
const COUNT = /^(?:pays?\s*)?[x×]?\s*(\d+)(?:\.0+)?\s*(?:[x×+]|(?:[-–]|to)\s*\d+|or more|of a kind|oak|symbols?)?$/i;
const NAMES_THE_SYMBOLS = /^(symbols?|id|name)$/i;
const BLANK = /^[-–—]$/;

interface Columns {
  /** Where the symbols' ids are. */
  readonly ids: number;
  /** In rising order. */
  readonly counts: readonly { readonly col: number; readonly count: number }[];
  /** The symbols' other settings, such as a role. */
  readonly settings: readonly { readonly col: number; readonly key: string; readonly field: Field }[];
}

/** Whether a sheet is a paytable, and not strips: past its first column, it has more pays than symbols. */
export function isPaytable({ rows }: Sheet, symbols: readonly string[]): boolean {
  if (rows.some((row) => row.filter(({ text }) => /^symbols?$/i.test(text)).length === 1 && row.some(isCount)))
    return true;
  const find = finderOf(symbols);
  const cells = rows.flatMap((row) => row.slice(1));
  return cells.filter(({ text }) => /^\d/.test(text) && !find(text)).length * 2 > cells.length;
}

/** The words that a paytable has for symbols, with perhaps a title's and a heading's. Some may be `known` as symbols. */
export function namesIn({ rows }: Sheet, known: readonly string[]): string[] {
  const top = rows.findIndex(isHeading);
  const body = rows.slice(top + 1);
  const ids = idsColumnOf(rows[top] ?? [], body, known);
  return body.flatMap((row) => row.find(({ col }) => col === (ids ?? col))?.text ?? []);
}

/** Of several, as "ID" and "Symbol", the one that has most of the `known` names. */
function idsColumnOf(heading: Row, body: readonly Row[], known: readonly string[]): number | undefined {
  const names = new Set(known.map(plain));
  const hitsIn = (col: number): number =>
    body.flat().filter((cell) => cell.col === col && names.has(plain(cell.text))).length;
  const columns = heading.filter(({ text }) => NAMES_THE_SYMBOLS.test(text)).map(({ col }) => col);
  return columns.sort((a, b) => hitsIn(b) - hitsIn(a))[0];
}

/** The symbols of a paytable, as a part of a config. It may name those that `under` has, and those that are `onStrips`. */
export function paytableFrom(
  shape: ConfigShape,
  sheet: Sheet,
  under: Symbols,
  onStrips: readonly string[] = [],
): Symbols {
  const ids = under.map(({ id }) => id);
  const known = [...new Set([...ids, ...onStrips])];
  const { columns, body } = split(shape, sheet, under, known);
  const [find, findOnStrips] = [finderOf(ids), new Set(onStrips.map(plain))];
  const seen = new Set<string>();
  return body.map((row) => {
    const cellAt = (col: number): SheetCell | undefined =>
      row.find((cell) => cell.col === col && !BLANK.test(cell.text));
    const name = cellAt(columns.ids);
    if (!name) throw cellFault(sheet, { ...row[0]!, col: columns.ids }, "is empty, and must name this row's symbol.");
    const id = find(name.text) ?? (findOnStrips.has(plain(name.text)) ? name.text : undefined);
    if (id === undefined) throw cellFault(sheet, name, unknown("symbol", name.text, known));
    if (seen.has(id)) throw cellFault(sheet, name, `${quote(id)} has a row already.`);
    seen.add(id);
    const settings = columns.settings.flatMap(({ col, key, field }) => {
      const cell = cellAt(col);
      return cell ? [[key, settingOf(sheet, cell, field)]] : [];
    });
    const before: Json = under.find((symbol) => symbol.id === id) ?? {};
    checkNotes(shape, sheet, columns, row, before);
    const pays = paysOf(sheet, name, columns.counts, cellAt);
    // A layer cannot take a setting away, so an empty row says that nothing pays.
    const hadPays = before[PAYS] !== undefined;
    return {
      id,
      ...(Object.fromEntries(settings) as Json),
      ...((pays.length > 0 || hadPays) && { [PAYS]: pays.length > 0 ? pays : [0] }),
    };
  });
}

/** With `settings`, those of each symbol come before its pays. */
export function paytableRows(
  symbols: readonly { readonly id: string }[],
  settings: readonly string[] = [],
): (string | number)[][] {
  const paysOf = (symbol: Json): readonly number[] => (symbol[PAYS] as number[] | undefined) ?? [];
  const counts = Array.from(
    { length: Math.max(1, ...symbols.map((symbol) => paysOf(symbol).length)) },
    (_, at) => at + 1,
  );
  return [
    ["Symbol", ...settings, ...counts],
    ...symbols.map((symbol: Json) => [
      String(symbol.id),
      ...settings.map((key) => String(symbol[key] ?? "")),
      ...counts.map((count) => paysOf(symbol)[count - 1] ?? ""),
    ]),
  ];
}

/** The settings of a symbol that fit in a cell, by their keys. */
export function settingsInPaytable({ fields }: ConfigShape): [string, Field][] {
  return Object.entries(fields.symbols!.of!.fields!).filter(
    ([key, { kind }]) => key !== "id" && ["whole", "choice", "text"].includes(kind),
  );
}

function noSymbols(sheet: Sheet, first: SheetCell): Error {
  const reason = "is in a column of pays, and no column before it names the symbols.";
  return cellFault(sheet, first, `${reason} Put their ids in a first column, headed "Symbol".`);
}

function isCount({ text }: SheetCell): boolean {
  return COUNT.test(text);
}

function isHeading(row: Row): boolean {
  return row.some(isCount) && (row.some(({ text }) => NAMES_THE_SYMBOLS.test(text)) || row.every(isCount));
}

function split(
  shape: ConfigShape,
  sheet: Sheet,
  under: Symbols,
  known: readonly string[],
): { columns: Columns; body: readonly Row[] } {
  const { rows } = sheet;
  const find = finderOf(under.map(({ id }) => id));
  const firstSymbol = rows.findIndex(([first]) => find(first!.text) !== undefined);
  const above = rows.slice(0, Math.max(0, firstSymbol));
  const top = rows.some(isHeading)
    ? rows.findIndex(isHeading)
    : above.findIndex((row) => row.filter(isCount).length > 1);
  const body = rows.slice(
    top < 0
      ? Math.max(
          0,
          rows.findIndex((row) => row.some(isCount)),
        )
      : top + 1,
  );
  if (body.length === 0) throw cellFault(sheet, rows[top]![0]!, "this heading has no symbols under it.");
  return { columns: top < 0 ? unheaded(sheet, body, under) : headed(shape, sheet, rows[top]!, body, known), body };
}

/** Without a heading the counts are plain only where each has its column, as the config has them. */
function unheaded(sheet: Sheet, body: readonly Row[], under: Symbols): Columns {
  const ids = body[0]![0]!.col;
  const width = body.reduce((most, row) => Math.max(most, row.at(-1)!.col - ids), 0);
  const rises = body.every((row) => row.length < 3 || parseInt(row[1]!.text) <= parseInt(row.at(-1)!.text));
  if (!rises || width !== paytableRows(under)[0]!.length - 1) {
    throw cellFault(
      sheet,
      body[0]![0]!,
      'a paytable needs a heading row that gives each count, as in "Symbol", 3, 4, 5.',
    );
  }
  return {
    ids,
    counts: Array.from({ length: width }, (_, at) => ({ col: ids + at + 1, count: at + 1 })),
    settings: [],
  };
}

function headed(
  shape: ConfigShape,
  sheet: Sheet,
  heading: Row,
  body: readonly Row[],
  names: readonly string[],
): Columns {
  const ids = idsColumnOf(heading, body, names) ?? body[0]![0]!.col;
  if (heading.some((cell) => cell.col === ids && isCount(cell))) throw noSymbols(sheet, body[0]![0]!);
  const { form } = shape;
  const known = settingsInPaytable(shape);
  const counts: Columns["counts"][number][] = [];
  const settings: Columns["settings"][number][] = [];
  for (const cell of heading.filter(({ col }) => col !== ids)) {
    const { col, text } = cell;
    const count = Number(COUNT.exec(text)?.[1]);
    const [key, field] =
      known.find(([one]) => [one, form?.labels?.[one] ?? one].map(plain).includes(plain(text))) ?? [];
    if (count < 1 || count > LIMITS.side ** 2)
      throw cellFault(sheet, cell, `a count is from 1 to ${LIMITS.side ** 2}, not ${count}.`);
    if (counts.some((one) => one.count === count) || settings.some((one) => one.key === key)) {
      throw cellFault(sheet, cell, `${quote(text)} has a column already.`);
    }
    if (count > 0) counts.push({ col, count });
    else if (key && field) settings.push({ col, key, field });
  }
  // Any other column may hold notes, but numbers there would be pays that are lost.
  const used = new Set([
    ids,
    ...[...counts, ...settings, ...heading.filter(({ text }) => NAMES_THE_SYMBOLS.test(text))].map(({ col }) => col),
  ]);
  const lost = body
    .flat()
    .find(({ col, text }) => col > ids && !used.has(col) && /^[\d.,\s]+(e[+-]?\d+)?$/i.test(text));
  if (lost) {
    const title = heading.find(({ col }) => col === lost.col);
    const choices = ["a count, such as 3", ...known.map(([key]) => key)].join("; ");
    throw cellFault(sheet, title ?? lost, `this column of numbers must be headed by one of: ${choices}.`);
  }
  return { ids, counts: counts.sort((a, b) => a.count - b.count), settings };
}

/** A column of notes is passed over, but not where it calls a symbol, say, "wild" and the config does not. */
function checkNotes(
  shape: ConfigShape,
  sheet: Sheet,
  { ids, counts, settings }: Columns,
  row: Row,
  before: Json,
): void {
  const notes = row.filter(({ col }) => col !== ids && ![...counts, ...settings].some((used) => used.col === col));
  for (const [key, { choices = [] }] of settingsInPaytable(shape)) {
    if (settings.some((setting) => setting.key === key)) continue;
    const lost = notes.find(({ text }) => (finderOf(choices)(text) ?? before[key]) !== before[key]);
    if (lost) throw cellFault(sheet, lost, `${quote(lost.text)} is a ${key}, so its column must be headed "${key}".`);
  }
}

/** A count that has no column pays as the one before it. The list ends with the last cell that is filled. */
function paysOf(
  sheet: Sheet,
  name: SheetCell,
  counts: Columns["counts"],
  cellAt: (col: number) => SheetCell | undefined,
): number[] {
  const pays: number[] = [];
  for (const { col, count } of counts.slice(0, counts.findLastIndex(({ col }) => cellAt(col)) + 1)) {
    const cell = cellAt(col);
    const before = pays.at(-1) ?? 0;
    if (!cell && before > 0)
      throw cellFault(sheet, { ...name, col }, "is empty, between two pays. Write the pay, or 0.");
    while (pays.length < count - 1) pays.push(before);
    pays.push(cell ? payIn(sheet, cell) : 0);
  }
  return pays;
}

export function payIn(sheet: Sheet, cell: SheetCell): number {
  return wholeIn(sheet, cell, hintOnFraction(cell.text));
}

/** A sheet may show 5 as 5.00 or 5,00, and 1000 as 1 000. */
export function wholeIn(sheet: Sheet, cell: SheetCell, hint = ""): number {
  const digits = cell.text.replace(/[.,]00?$/, "").replace(/(?<=\d)[\s'’](?=\d{3})/g, "");
  const value = readWholeNumber(digits, 0, Number.MAX_SAFE_INTEGER);
  if (value !== undefined) return value;
  throw cellFault(sheet, cell, `must be a whole number, as in 1500, not ${quote(cell.text)}.${hint}`);
}

function settingOf(sheet: Sheet, cell: SheetCell, field: Field): unknown {
  const value = field.kind === "whole" ? wholeIn(sheet, cell) : (finderOf(field.choices ?? [])(cell.text) ?? cell.text);
  try {
    return checkOf(field, { symbols: [], features: [], modes: [] })(value);
  } catch (error) {
    throw error instanceof FieldError ? cellFault(sheet, cell, error.reason) : error;
  }
}
