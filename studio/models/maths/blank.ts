import type { Field } from "../../../engine/declare/index.ts";

/** What a setting starts as when it is added: its default, or else the least that it may hold. */
export function blankOf(field: Field, choicesFor: (field: Field) => readonly string[]): unknown {
  if (field.default !== undefined) return field.default;
  const { min, max = Infinity } = field;
  const partOf = (part: Field): unknown => {
    if (part.default === undefined && (part.optional || part.nullable)) return part.optional ? undefined : null;
    return blankOf(part, choicesFor);
  };
  switch (field.kind) {
    case "whole":
    case "number":
    case "col":
    case "row":
      return min ?? Math.min(0, max);
    case "text":
      return "";
    case "flag":
      return false;
    case "cell":
      return { col: 0, row: 0 };
    case "list":
      return Array.from({ length: min ?? 0 }, () => partOf(field.of!));
    case "object":
    case "map":
    case "any":
      return Object.fromEntries(Object.entries(field.fields ?? {}).map(([key, part]) => [key, partOf(part)]));
    default:
      return choicesFor(field)[0];
  }
}
