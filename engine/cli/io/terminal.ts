import type { AnyEvent } from "../../events/types.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";

/** Control characters and changes of direction, which a terminal would obey. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** A log's titles, notes and ids are anyone's text. This keeps them text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A message may quote an argument that was put in the wrong place, such as a queue's URL. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/*)\S*@/gi, "$1***@");
}

/** Lines as text for a terminal. */
export function linesOf(lines: readonly string[]): string {
  return printable(`${lines.join("\n")}\n`);
}

export function indented(lines: readonly string[], by: number): string[] {
  return lines.map((line) => " ".repeat(by) + line);
}

export function eventInWords(event: AnyEvent, vocabulary: Vocabulary): string {
  return `${event.type}  ${vocabulary.describe(event)}`;
}
