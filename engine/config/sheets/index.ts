// Spreadsheets as parts of a config, for any game whose symbols have `payValues` or whose config has `strips`.
import type { AnyConfig } from "../../declare/config.ts";
import { InputError } from "../../input/errors.ts";
import type { Sheet } from "../../input/sheet.ts";
import type { ConfigShape, Draft, Json } from "../shape.ts";
import { finderOf } from "./cells.ts";
import { isPaylines, paylinesFrom, paylinesRows } from "./paylines.ts";
import { isPaytable, namesIn, PAYS, paytableFrom, paytableRows, settingsInPaytable } from "./paytable.ts";
import { stripsFrom, stripsRows, wordsOnStrips, type StripSets } from "./strips.ts";

export { noteOnFreeStrips, notesOnSheets } from "./notes.ts";
export { PAYS, paylinesRows, paytableRows, settingsInPaytable, stripsRows, type StripSets };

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
  const ids = draft.symbols.map(({ id }) => id);
  const known = [...ids, ...ofKind("strips", sheets, draft).flatMap(wordsOnStrips)];
  const names = ofKind("paytable", sheets, draft).flatMap((sheet) => namesIn(sheet, known));
  const find = finderOf(ids);
  return [...new Set(names)].filter((name) => find(name) === undefined);
}

function ofKind(kind: ReturnType<typeof kindOfSheet>, sheets: readonly Sheet[], draft: Draft): Sheet[] {
  return sheets.filter((sheet) => kindOfSheet(sheet, draft) === kind);
}

/**
 * The part of a config that a paytable, strips or paylines stand for, over a draft. A symbol that the draft lacks is taken
 * where both the paytable and the strips name it, so `all` is every sheet that is being laid.
 */
export function partOfSheet(shape: ConfigShape, sheet: Sheet, draft: Draft, all: readonly Sheet[] = []): Json {
  const ids = draft.symbols.map(({ id }) => id);
  const kind = kindOfSheet(sheet, draft);
  if (kind === "paylines") {
    if (!shape.fields.paylines) throw new InputError(`${sheet.name}: these are paylines, and the game has none.`);
    // Strips that come after the lines may change the number of reels.
    const later = ofKind("strips", all.slice(all.indexOf(sheet) + 1), draft);
    const strips = later
      .map((one) => partOfSheet(shape, one, draft, all).strips as StripSets)
      .findLast(({ base }) => base);
    return { paylines: paylinesFrom(shape, sheet, strips ? { ...draft, strips } : draft) };
  }
  if (kind === "paytable") {
    if (!takesPaytable(shape))
      throw new InputError(`${sheet.name}: this is a paytable, and the game's symbols have no ${PAYS}.`);
    const inSheets = ofKind("strips", all, draft).flatMap(wordsOnStrips);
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
  return { strips: stripsFrom(sheet, [...ids, ...newSymbolsIn(all, draft)]) };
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
