// Spreadsheets as parts of a config, for any game whose symbols have `payValues` or whose config has `strips`.
import type { AnyConfig } from "../../declare/config.ts";
import { InputError } from "../../input/errors.ts";
import type { Sheet } from "../../input/sheet.ts";
import type { ConfigShape, Draft, Json } from "../shape.ts";
import { finderOf } from "./cells.ts";
import { isPaytable, namesIn, PAYS, paytableFrom, paytableRows, settingsInPaytable } from "./paytable.ts";
import { stripsFrom, stripsRows, type StripSets } from "./strips.ts";

export { paytableFrom, paytableRows, settingsInPaytable, stripsFrom, stripsRows, type StripSets };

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

/** The names in any paytable among some sheets that are none of a draft's symbols. */
export function newSymbolsIn(sheets: readonly Sheet[], { symbols }: Draft): string[] {
  const ids = symbols.map(({ id }) => id);
  const find = finderOf(ids);
  const names = sheets.filter((sheet) => isPaytable(sheet, ids)).flatMap(namesIn);
  return [...new Set(names)].filter((name) => find(name) === undefined);
}

/**
 * The part of a config that a paytable or some strips stand for, over a draft. A symbol that the draft lacks is taken
 * where both the paytable and the strips name it, so `all` is every sheet that is being laid.
 */
export function partOfSheet(shape: ConfigShape, sheet: Sheet, draft: Draft, all: readonly Sheet[] = []): Json {
  const ids = draft.symbols.map(({ id }) => id);
  const others = all.filter((other) => other !== sheet);
  if (isPaytable(sheet, ids)) {
    if (!takesPaytable(shape))
      throw new InputError(`${sheet.name}: this is a paytable, and the game's symbols have no ${PAYS}.`);
    const inSheets = others
      .filter((other) => !isPaytable(other, ids))
      .flatMap(({ rows }) => rows.flat().map(({ text }) => text));
    const inDraft = Object.values(draft.strips ?? {})
      .flat(2)
      .map(String);
    return { symbols: paytableFrom(shape, sheet, draft.symbols, [...inSheets, ...inDraft]) };
  }
  if (!takesStrips(shape)) {
    throw new InputError(
      `${sheet.name}: this is no paytable, and the game has no strips. Strips go over a reel game's preset or config.`,
    );
  }
  return { strips: stripsFrom(sheet, [...ids, ...newSymbolsIn(others, draft)]) };
}

/**
 * Strips and a paytable whose wild or scatter takes the place of the draft's are another game. The symbols that their
 * `parts` do not name then leave the draft, and so do free spins' strips that hold any of those.
 */
export function withoutReplaced(draft: Draft, parts: readonly Json[]): Draft {
  const listed = parts.flatMap(({ symbols = [] }) => symbols as Draft["symbols"]);
  const sets = parts.map(({ strips = {} }) => strips as StripSets);
  const onStrips = sets.flatMap(({ base = [], free = [] }) => [...base, ...free].flat());
  const named = new Set([...listed.map(({ id }) => id), ...onStrips]);
  const isReplaced = ({ id, role }: Draft["symbols"][number]): boolean =>
    role !== undefined && !named.has(id) && listed.some((symbol) => symbol.role === role);
  if (!sets.some(({ base }) => base) || !draft.symbols.some(isReplaced)) return draft;
  const { free, ...others } = (draft.strips ?? {}) as StripSets;
  const keepsFree = free?.flat().every((id) => named.has(id));
  return {
    ...draft,
    symbols: draft.symbols.filter(({ id }) => named.has(id)),
    strips: keepsFree ? { ...others, free } : others,
  };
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
