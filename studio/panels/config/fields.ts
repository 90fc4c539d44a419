import type { Field, FieldKind, Fields } from "../../../engine/declare/index.ts";
import { formatNumber } from "../../../engine/events/index.ts";
import { formatJson, readNumber } from "../../../engine/input/index.ts";

/** A setting that is typed. `json` is for one that declares no shape. */
export interface TypedField {
  readonly kind: "number" | "numbers" | "word" | "words" | "json";
  readonly optional?: boolean | undefined;
  readonly nullable?: boolean | undefined;
}

/** How a setting is edited. It follows from its field, so a new setting, feature or game appears by itself. */
export type Control = TypedField["kind"] | "choice" | "switch" | "group" | "table";

const CONTROLS: Readonly<Record<FieldKind, Control>> = {
  ...{ whole: "number", number: "number", col: "number", row: "number", text: "word", flag: "switch", any: "json" },
  ...{ choice: "choice", symbol: "choice", feature: "choice", mode: "choice" },
  ...{ cell: "group", object: "group", list: "table", map: "table" },
};

export function controlOf({ kind, of }: Field): Control {
  const entry = kind === "list" && !of!.optional && !of!.nullable ? CONTROLS[of!.kind] : undefined;
  if (entry === "number") return "numbers";
  return entry === "word" || entry === "choice" ? "words" : CONTROLS[kind];
}

export function mayBeEmpty({ optional, nullable }: Field): boolean {
  return optional === true || nullable === true;
}

/** The fields of a group. */
export function partsOf({ fields }: Field): Fields {
  return fields ?? { col: { kind: "col" }, row: { kind: "row" } };
}

export interface Column {
  /** From an entry of the table. None where the entry is itself the setting. */
  readonly keys: readonly string[];
  readonly field: Field;
}

/** The columns of a table of such entries. A group that is always there spreads over several. */
export function columnsOf(field: Field, keys: readonly string[] = []): Column[] {
  if (controlOf(field) !== "group" || mayBeEmpty(field)) return [{ keys, field }];
  return Object.entries(partsOf(field)).flatMap(([key, part]) => columnsOf(part, [...keys, key]));
}

/** A number's bounds in words, where it has any to speak of. */
export function boundsOf(field: Field): string {
  const { min = field.kind === "whole" ? 0 : undefined, max } = field;
  if (controlOf(field) !== "number") return "";
  if (max === undefined) return field.min === undefined ? "" : `${formatNumber(field.min)} or more`;
  return min === undefined ? `up to ${formatNumber(max)}` : `${formatNumber(min)} to ${formatNumber(max)}`;
}

/** What is typed, as a value. Text that is not what the field takes stays text, for the check to refuse. */
export function valueOf({ kind, optional, nullable }: TypedField, text: string): unknown {
  const typed = text.trim();
  if (typed === "" && (optional || nullable)) return optional ? undefined : null;
  switch (kind) {
    case "number":
      return numberOf(typed);
    case "numbers":
      return numbersOf(typed);
    case "word":
      return typed;
    case "words":
      return typed.split(/\s*,\s*/).filter(Boolean);
    case "json":
      try {
        return JSON.parse(typed);
      } catch {
        return text;
      }
  }
}

export function textOf({ kind }: TypedField, value: unknown): string {
  if (value === undefined || value === null || typeof value === "string") return value ?? "";
  if (kind === "json") return formatJson(value);
  return Array.isArray(value) ? value.join(", ") : String(value);
}

function numberOf(text: string): number | string {
  return readNumber(text) ?? text;
}

/** Where spaces part the entries, as in "500, 1,500", a comma within one groups its digits. In "100,200" it parts them. */
function numbersOf(text: string): (number | string)[] {
  const entries = text.split(/,*\s[\s,]*/).filter(Boolean);
  return entries.flatMap((entry) => {
    // No list has an entry such as 000.
    const isOne = /,0\d\d/.test(entry) || (entries.length > 1 && readNumber(entry) !== undefined);
    return (isOne ? [entry] : entry.split(",").filter(Boolean)).map(numberOf);
  });
}
