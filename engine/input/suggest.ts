import { distance } from "fastest-levenshtein";
import { quote } from "./errors.ts";

const LONGEST_WORD = 100;
const MOST_LISTED = 12;

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, LONGEST_WORD).toLowerCase();
  const scored = known.map((candidate) => {
    const lower = candidate.toLowerCase();
    const edits = distance(typed, lower);
    // A word cut short, as "bet" for "betPerLine", is likelier than any slip but one of a single letter.
    const rank = typed.length >= 3 && lower.startsWith(typed) ? Math.min(edits, 1.5) : edits;
    const overlaps = Math.min(typed.length, lower.length) >= 3 && (lower.includes(typed) || typed.includes(lower));
    return { candidate, edits, rank, close: overlaps || edits <= Math.max(2, Math.floor(lower.length / 3)) };
  });
  return scored.filter(({ close }) => close).sort((a, b) => a.rank - b.rank || a.edits - b.edits)[0]?.candidate;
}

/** The sentence that follows "unknown …": the near word, or else the words to choose from. */
export function suggestion(word: string, known: readonly string[]): string {
  const near = nearest(word, known);
  if (near !== undefined) return `Did you mean ${quote(near)}?`;
  if (known.length === 0) return "There are none to choose from.";
  return `Use one of: ${known.slice(0, MOST_LISTED).join(", ")}${known.length > MOST_LISTED ? ", …" : "."}`;
}

/** `unknown symbol "KNIG". Did you mean "KING"?` */
export function unknown(kind: string, word: string, known: readonly string[]): string {
  return `unknown ${kind} ${quote(word)}. ${suggestion(word, known)}`;
}
