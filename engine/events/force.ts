import { field, type Field, type Fields, type ValuesOf } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";

const spin = field.whole({ max: LIMITS.spins });
const word = field.text({ max: LIMITS.nameLength });
const side = { max: LIMITS.side };

/** What a force may hold in any game. Whether the rules can use it shows only when the round is played. */
const FORCE_FIELDS = {
  grids: field.optional(
    field.list(field.object({ spin, grid: field.list(field.list(word, side), side) }), {
      about: "What lands in a spin, as grid[col][row].",
    }),
  ),
  draws: field.optional(
    field.list(
      field.object({ spin, name: word, index: field.whole(), value: { kind: "any" } as Field<number | string> }),
      {
        about: "The outcome of the index-th draw of a name in a spin.",
      },
    ),
  ),
};

/** A game adds keys of its own. */
export type AnyForce = ValuesOf<typeof FORCE_FIELDS>;

export function forceFieldOf(own: Fields = {}): Field<AnyForce> {
  return field.object({ ...own, ...FORCE_FIELDS });
}
