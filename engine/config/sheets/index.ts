// Spreadsheets as parts of a config, for any game whose symbols have `payValues` or whose config has `strips`.
import type { AnyConfig } from "../../declare/config.ts";
import { InputError } from "../../input/errors.ts";
import type { Sheet } from "../../input/sheet.ts";
import type { ConfigShape, Draft, Json } from "../shape.ts";
import { finderOf } from "./cells.ts";
import { isPaylines, paylinesFrom, paylinesRows } from "./paylines.ts";
import { isPaytable, namesIn, PAYS, paytableFrom, paytableRows, settingsInPaytable } from "./paytable.ts";
import { stripsFrom, stripsRows, type StripSets } from "./strips.ts";

export { paylinesRows, paytableRows, settingsInPaytable, stripsRows, type StripSets };

/** The spreadsheets of a config folder, in the order in which they are laid. */
const SHEET_FILES = ["paytable.csv", "strips.csv"] as const;

/** The files of a game's config folder, in the order in which they are laid. */
export function folderFilesOf({ files, keptInSheets }: ConfigShape): string[] {
  return [...Object.keys(files), ...(keptInSheets ? SHEET_FILES : [])];
}

export function takesPaytable({ fields }: ConfigShape): boolean {
  return fields.symbols!.of!.fields![PAYS] !== undefined;
}

export function takesStrips({ fields }: ConfigShape): boolean {
  return fields.strips?.fields?.base !== undefined;
}

export function kindOfSheet(sheet: Sheet, { symbols }: Pick<AnyConfig, "symbols">): "paylines" | "paytable" | "strips" {
  const ids = symbols.map(({ id }) => id);
  const find = finderOf(ids);
  // Symbols may be called by numbers.
  const isOfSymbols = sheet.rows.flat().every(({ row, text }) => row === sheet.rows[0]![0]!.row || find(text));
  if (isPaylines(sheet) && (!isOfSymbols || sheet.rows.length === 1)) return "paylines";
  return isPaytable(sheet, ids) ? "paytable" : "strips";
}

/** The names in any paytable among some sheets that are none of a draft's symbols. */
export function newSymbolsIn(sheets: readonly Sheet[], draft: Draft): string[] {
  const find = finderOf(draft.symbols.map(({ id }) => id));
  const names = sheets.filter((sheet) => kindOfSheet(sheet, draft) === "paytable").flatMap(namesIn);
  return [...new Set(names)].filter((name) => find(name) === undefined);
}

/**
 * The part of a config that a paytable, strips or paylines stand for, over a draft. A symbol that the draft lacks is taken
 * where both the paytable and the strips name it, so `all` is every sheet that is being laid.
 */
export function partOfSheet(shape: ConfigShape, sheet: Sheet, draft: Draft, all: readonly Sheet[] = []): Json {
  const ids = draft.symbols.map(({ id }) => id);
  const others = all.filter((other) => other !== sheet);
  const kind = kindOfSheet(sheet, draft);
  if (kind === "paylines") {
    if (!shape.fields.paylines) throw new InputError(`${sheet.name}: these are paylines, and the game has none.`);
    return { paylines: paylinesFrom(shape, sheet, draft) };
  }
  if (kind === "paytable") {
    if (!takesPaytable(shape))
      throw new InputError(`${sheet.name}: this is a paytable, and the game's symbols have no ${PAYS}.`);
    const inSheets = others
      .filter((other) => kindOfSheet(other, draft) === "strips")
      .flatMap(({ rows }) => rows.flat().map(({ text }) => text));
    const inDraft = Object.values(draft.strips ?? {})
      .flat(2)
      .map(String);
    return { symbols: paytableFrom(shape, sheet, draft.symbols, [...inSheets, ...inDraft]) };
  }
  if (!takesStrips(shape)) {
    throw new InputError(
      `${sheet.name}: this is no paytable, and the game has no strips. Strips go over a reel game's config, or a preset such as classic.`,
    );
  }
  return { strips: stripsFrom(sheet, [...ids, ...newSymbolsIn(others, draft)]) };
}

/**
 * Strips and a paytable are another game if their wild or scatter takes the place of the draft's, or if its free spins'
 * strips are mostly of other symbols. The symbols that their `parts` do not name then leave the draft, and so do free
 * spins' strips that hold any of those. Those also leave where new base strips are for another number of reels.
 */
export function withoutReplaced(draft: Draft, parts: readonly Json[]): Draft {
  const listed = parts.flatMap(({ symbols = [] }) => symbols as Draft["symbols"]);
  const sets = parts.map(({ strips = {} }) => strips as StripSets);
  const onStrips = sets.flatMap(({ base = [], free = [] }) => [...base, ...free].flat());
  const named = new Set([...listed.map(({ id }) => id), ...onStrips]);
  const isReplaced = ({ id, role }: Draft["symbols"][number]): boolean =>
    role !== undefined && !named.has(id) && listed.some((symbol) => symbol.role === role);
  if (!sets.some(({ base }) => base)) return draft;
  const { free, ...others } = (draft.strips ?? {}) as StripSets;
  const onFree = [...new Set(free?.flat())];
  const strangers = onFree.filter((id) => !named.has(id));
  const paysAll = onStrips.every((id) => listed.some((symbol) => symbol.id === id));
  const isAnother = draft.symbols.some(isReplaced) || (paysAll && strangers.length * 2 > onFree.length);
  const misfits = free?.length !== others.base?.length && !sets.some((set) => set.free);
  return {
    ...draft,
    symbols: isAnother ? draft.symbols.filter(({ id }) => named.has(id)) : draft.symbols,
    strips: misfits || (isAnother && strangers.length > 0) ? others : draft.strips,
  };
}

/** What a designer must be told where `parts` brought base strips alone, and made `after` of `before`. */
export function noteOnFreeStrips(before: Json, after: Json, parts: readonly Json[]): string | undefined {
  const sets = parts.map(({ strips }) => strips as StripSets | undefined);
  const hasFree = ({ strips }: Json): boolean => (strips as StripSets | undefined)?.free !== undefined;
  if (!hasFree(before) || !sets.some((set) => set?.base) || sets.some((set) => set?.free)) return undefined;
  return hasFree(after)
    ? 'The free spins keep the strips that they had. To replace those too, bring columns headed "Free 0", "Free 1" and so on.'
    : "The free spins' strips did not fit, so free spins now use these too.";
}

/** A config as the rows of each of `SHEET_FILES`, and what is left of it. */
export function splitIntoSheets(config: AnyConfig): {
  rest: AnyConfig;
  sheets: [name: string, rows: (string | number)[][]][];
} {
  const { strips, ...rest } = config as AnyConfig & { readonly strips: StripSets };
  return {
    rest: { ...rest, symbols: config.symbols.map((symbol) => ({ ...symbol, [PAYS]: undefined })) },
    sheets: [
      [SHEET_FILES[0], paytableRows(config.symbols)],
      [SHEET_FILES[1], stripsRows(strips)],
    ],
  };
}
