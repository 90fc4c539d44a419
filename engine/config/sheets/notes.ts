// What some sheets did to a config that their author may not expect.
import type { Draft, Json } from "../shape.ts";
import { PAYS } from "./paytable.ts";
import type { StripSets } from "./strips.ts";

/** These change no round. */
const HARMLESS = ["game", "name", "startBalance", "symbols", "strips"];

/** For a user who cannot see the config. `before` has all the `parts` laid, and `after` has lost what `ofSheets` replace. */
export function notesOnSheets(
  before: Draft,
  after: Draft,
  ofSheets: readonly Json[],
  parts: readonly Json[],
): string[] {
  const isAnother = after.symbols.length < before.symbols.length;
  const kept = isAnother ? noteOnKept(after, parts) : undefined;
  return [kept, noteOnFreeStrips(before, after, ofSheets), noteOnBaseStrips(ofSheets), noteOnTopRow(ofSheets)].filter(
    (note) => note !== undefined,
  );
}

/** What a designer must be told where `parts` brought base strips alone, and made `after` of `before`. */
export function noteOnFreeStrips(before: Json, after: Json, parts: readonly Json[]): string | undefined {
  const sets = parts.map(({ strips }) => strips as StripSets | undefined);
  const hasFree = ({ strips }: Json): boolean => (strips as StripSets | undefined)?.free !== undefined;
  if (!hasFree(before) || !sets.some((set) => set?.base) || sets.some((set) => set?.free)) return undefined;
  return hasFree(after)
    ? 'The free spins keep the strips that they had. To replace those too, bring columns headed "Free 0", "Free 1" and so on.'
    : "The free spins' strips did not fit, so free spins now use the base strips.";
}

/** Another game's sheets leave the old game's other settings in force. */
function noteOnKept(draft: Draft, parts: readonly Json[]): string | undefined {
  const unset = (whole: Json, given: readonly Json[], skipped: readonly string[]): string[] =>
    Object.entries(whole)
      .filter(([key, value]) => value !== undefined && !skipped.includes(key) && !given.some((part) => key in part))
      .map(([key, value]) => (typeof value === "object" ? key : `${key} ${String(value)}`));
  const listed = parts.flatMap(({ symbols = [] }) => symbols as Draft["symbols"]);
  const ofSymbols = draft.symbols.flatMap((symbol) => {
    const given = listed.filter(({ id }) => id === symbol.id);
    return unset(symbol, given, ["id", PAYS]).map((setting) => `${symbol.id}'s ${setting}`);
  });
  const kept = [...unset(draft, parts, HARMLESS), ...ofSymbols];
  if (kept.length === 0) return undefined;
  return `Your game keeps these from the config under it: ${kept.join(", ")}. To edit them, use \`arcana config --out FOLDER\`.`;
}

/** A file's name is enough to make it the free spins', and a game's own name may have "free" in it. */
function noteOnBaseStrips(parts: readonly Json[]): string | undefined {
  const sets = parts.map(({ strips = {} }) => strips as StripSets);
  if (!sets.some(({ free }) => free) || sets.some(({ base }) => base)) return undefined;
  return "The strips are the free spins', by the word \"free\" in their heading or their file's name. The base strips stay.";
}

function noteOnTopRow(parts: readonly Json[]): string | undefined {
  const lines = parts.findLast(({ paylines }) => paylines)?.paylines as number[][] | undefined;
  if (!lines || lines.flat().includes(0)) return undefined;
  return "No payline touches the top row, which is row 0. If the sheet calls it 1, take 1 from each number.";
}
