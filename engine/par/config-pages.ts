// A config as tables, laid out from the fields that its game declares.
import { labelOf, type Draft, type FormHints, type Json } from "../config/shape.ts";
import type { Field, Fields } from "../declare/field.ts";
import { inlineJson } from "../input/format-json.ts";
import { total } from "../rules/total.ts";
import type { Play } from "../simulation/play.ts";
import { paytableOf, type Paytable } from "./paytable.ts";
import { given, share, whole, type Cell, type Page, type Row, type Table } from "./sheet.ts";

interface Setting {
  readonly keys: readonly string[];
  readonly field: Field;
  readonly value: unknown;
}

interface Strip {
  readonly title: string;
  readonly symbols: readonly string[];
}

/** As `draws.weighted` reads it. */
const WEIGHT = "weight";

const isStrips = ({ field }: Setting): boolean => field.of?.kind === "list" && field.of.of?.kind === "symbol";
const isRecords = ({ field }: Setting): boolean => field.kind === "list" && field.of?.kind === "object";
const isPaylines = ({ keys }: Setting): boolean => keys.join() === "paylines";

export function configPagesOf(play: Play): Page[] {
  const { game, config } = play;
  const hints = game.shape.form ?? {};
  const draft = config as unknown as Draft;
  const settings = settingsIn(game.shape.fields, draft).filter(({ keys }) => !hints.hides?.(keys[0]!, draft));
  const paytable = paytableOf(play);
  const stripSets = settings.filter(isStrips);
  const strips = stripSets.flatMap((set) => stripsOf(hints, set, stripSets.length > 1));
  const others = settings.filter((setting) => !isStrips(setting) && !isRecords(setting) && !isPaylines(setting));
  const records = settings.filter(isRecords).map((setting) => recordsTable(hints, draft, setting, paytable?.key));
  const paylines = settings
    .filter(isPaylines)
    .map((setting) => paylinesTable(setting, hints.noteOn?.("paylines", draft)));
  const rows = others.map(({ keys, value }) => ({ cells: [keys.join("."), cellOf(value)] }));
  return [
    { name: "Paytable", tables: paytable ? [paytableTable(play, paytable)] : [] },
    { name: "Symbols", tables: [...records, ...stripSets.map((set) => countsTable(play, hints, set))] },
    { name: "Strips", tables: strips.length > 0 ? [stripsTable(strips)] : [] },
    { name: "Paylines", tables: paylines },
    { name: "Settings", tables: [{ title: "Settings", rows }] },
  ];
}

/** Each that has a value, with groups opened up. */
function settingsIn(fields: Fields, values: Json, above: readonly string[] = []): Setting[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const [keys, value] = [[...above, key], values[key]];
    if (value === undefined) return [];
    const inner =
      field.kind === "object" && value !== null ? settingsIn(field.fields!, value as Json, keys) : undefined;
    return inner?.length || (inner && keys[0] === "features") ? inner : [{ keys, field, value }];
  });
}

function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  if (typeof value === "number") return given(value);
  return typeof value === "string" ? value : inlineJson(value);
}

function paytableTable({ config }: Play, paytable: Paytable): Table {
  const { steps, entryOf, payOf } = paytable;
  const heading = (count: number, at: number): string => {
    const last = (steps[at + 1] ?? 0) - 1;
    return last < 0 ? `${count} or more` : last > count ? `${count} to ${last}` : String(count);
  };
  const rows = config.symbols.flatMap(({ id }, symbol): Row[] => {
    const pays = steps.map((count) => entryOf(symbol, count));
    const inBets = steps.some((count, at) => payOf(symbol, count) !== pays[at]);
    return pays.some(Boolean)
      ? [{ cells: [id, inBets ? "whole bets" : "line bets", ...pays.map((pay) => whole(pay || null))] }]
      : [];
  });
  return {
    title: "Paytable",
    note: "By the symbol's count.",
    columns: ["Symbol", "Pays in", ...steps.map(heading)],
    rows,
  };
}

/** A list such as the symbols or some prizes, with a share beside any weight. */
function recordsTable(hints: FormHints, draft: Draft, { keys, field, value }: Setting, paysKey?: string): Table {
  const records = value as readonly Json[];
  const areSymbols = keys.join() === "symbols";
  const isShown = (key: string): boolean =>
    records.some((record) => record[key] !== undefined) &&
    !(areSymbols && (key === paysKey || hints.hides?.(`symbols.${key}`, draft)));
  const shown = Object.keys(field.of!.fields!).filter(isShown);
  const weights = total(records, (record) => Number(record[WEIGHT]));
  const weighing = (areSymbols && hints.share) || {
    key: WEIGHT,
    of: (record: Json) => Number(record[WEIGHT]) / weights,
  };
  const withShare = <Entry>(entryOf: (key: string) => Entry, ofShare: () => Entry): Entry[] =>
    shown.flatMap((key) => (key === weighing.key ? [entryOf(key), ofShare()] : [entryOf(key)]));
  const rows = records.map((record): Row => ({
    cells: withShare(
      (key) => cellOf(record[key]),
      () => share(weighing.of(record, draft)),
    ),
  }));
  const sum = {
    cells: withShare(
      (key) => (key === WEIGHT ? given(weights) : null),
      () => share(1),
    ),
    isTotal: true,
  };
  const hasSum = weighing.key === WEIGHT && shown.indexOf(WEIGHT) > 0;
  return {
    title: areSymbols ? "Symbols" : labelOf(hints, keys),
    note: field.about ?? (areSymbols ? hints.share?.about : undefined),
    columns: withShare(
      (key) => (areSymbols && key === "id" ? "Symbol" : labelOf(hints, [key])),
      () => "Share",
    ),
    rows: hasSum ? [...rows, { ...sum, cells: sum.cells.with(0, "Total") }] : rows,
  };
}

function stripsOf(hints: FormHints, { keys, value }: Setting, isOneOfMany: boolean): Strip[] {
  const name = isOneOfMany ? `${labelOf(hints, keys.slice(-1))} reel` : "Reel";
  return (value as readonly (readonly string[])[]).map((symbols, col) => ({ title: `${name} ${col}`, symbols }));
}

function countsTable({ config }: Play, hints: FormHints, set: Setting): Table {
  const strips = stripsOf(hints, set, false);
  const row = (label: string, counts: readonly number[]): Row => ({
    cells: [label, ...[...counts, total(counts, (count) => count)].map(whole)],
  });
  const countsOf = (id: string): number[] =>
    strips.map(({ symbols }) => symbols.filter((symbol) => symbol === id).length);
  return {
    title: `Counts on ${set.keys.join(".")}`,
    columns: ["Symbol", ...strips.map(({ title }) => title), "All"],
    rows: [
      ...config.symbols.map(({ id }) => row(id, countsOf(id))),
      {
        ...row(
          "Stops",
          strips.map(({ symbols }) => symbols.length),
        ),
        isTotal: true,
      },
    ],
  };
}

function stripsTable(strips: readonly Strip[]): Table {
  const longest = Math.max(...strips.map(({ symbols }) => symbols.length));
  return {
    title: "Strips",
    note: "Reels and stops count from 0, as they do in a log.",
    columns: ["Stop", ...strips.map(({ title }) => title)],
    rows: Array.from({ length: longest }, (_, stop) => ({
      cells: [whole(stop), ...strips.map(({ symbols }) => symbols[stop] ?? null)],
    })),
  };
}

function paylinesTable({ value }: Setting, aside: string | undefined): Table {
  const paylines = value as readonly (readonly number[])[];
  const widest = Math.max(0, ...paylines.map(({ length }) => length));
  return {
    title: aside ? `Paylines: ${aside}` : "Paylines",
    note: "Each line's row on each reel, from 0 at the top.",
    columns: ["Line", ...Array.from({ length: widest }, (_, col) => `Reel ${col}`)],
    rows: paylines.map((rows, line) => ({ cells: [line, ...rows].map(whole) })),
  };
}
