import { PLACEHOLDER } from "../declare/check-declared.ts";
import type { Titles } from "../declare/event.ts";
import { fieldAt, valueAt, type Field } from "../declare/field.ts";
import type { DeclaredEvent } from "../declare/manifest.ts";
import { formatPosition, type Position } from "../declare/position.ts";
import { formatNumber, formatSymbol, shortened } from "./wording.ts";

const LONGEST_VALUE = 200;

/** An event in the words of its declaration's `says`, or without one, as a list of its fields. */
export function saysOf({ fields, says }: DeclaredEvent, values: object, titles: Titles): string {
  const textAt = (path: string): string => {
    const [{ field }, value] = [fieldAt(fields, path)!, valueAt(values, path.split("."))];
    const isOneSymbol = field.kind === "symbol" && typeof value === "string";
    const text = isOneSymbol ? formatSymbol(value) : textOf(field, value, titles);
    return shortened(text, LONGEST_VALUE);
  };
  if (says !== undefined) return says.replace(PLACEHOLDER, (_, path: string) => textAt(path));
  const given = Object.keys(fields).filter((name) => name in values);
  return given.map((name) => `${name} ${textAt(name)}`).join(", ");
}

function textOf(field: Field, value: unknown, titles: Titles): string {
  if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) return "none";
  if (field.kind !== "any" && Array.isArray(value)) {
    return value.map((entry) => textOf(field, entry, titles)).join(typeof value[0] === "number" ? ", " : " ");
  }
  if (field.kind === "cell") return formatPosition(value as Position);
  if (field.kind === "feature" || field.kind === "mode") return titles.titleOf(value as string);
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : JSON.stringify(value);
}
