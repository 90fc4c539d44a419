import { z } from "zod";
import { ROLES } from "../declare/config.ts";
import { STOCK_EFFECTS } from "../declare/cue.ts";
import { FIELD_KINDS, type Field } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import { TIERS } from "../declare/manifest.ts";
import { LIFETIMES, MARK_LOOKS } from "../declare/operations.ts";
import { CUE_FIELDS, CUE_LIMITS } from "../timeline/cue-sheet.ts";

const name = z.string().min(1).max(LIMITS.nameLength);
const text = z.string().max(1_000);
const colour = name.optional();

const fields = z.record(
  z.string(),
  z.lazy((): z.ZodType<Field> => field),
);

const field: z.ZodType<Field> = z.strictObject({
  kind: z.enum(FIELD_KINDS),
  min: z.number().optional(),
  max: z.number().optional(),
  choices: z.array(name).optional(),
  of: z.lazy(() => field).optional(),
  fields: fields.optional(),
  optional: z.boolean().optional(),
  nullable: z.boolean().optional(),
  default: z.unknown().optional(),
  about: text.optional(),
});

const operand = z.union([name, z.number(), z.boolean(), z.strictObject({ is: name })]);

const at = z.union([
  name,
  z.strictObject({ col: name, row: name.optional(), toCol: name.optional(), toRow: name.optional() }),
]);

const of = z.strictObject({
  name,
  lasts: z.enum(LIFETIMES),
  label: name.optional(),
  colour,
  look: z.enum(MARK_LOOKS).optional(),
});

const maybe = operand.optional();

const operation = z.discriminatedUnion("op", [
  z.strictObject({ op: z.enum(["place", "land"]), at, symbol: operand, tall: z.boolean().optional() }),
  z.strictObject({ op: z.enum(["clear", "hold", "release"]), at }),
  z.strictObject({ op: z.literal("move"), at, to: at }),
  z.strictObject({ op: z.literal("attach"), at, name, value: operand }),
  z.strictObject({ op: z.literal("resize"), cols: operand, rows: operand }),
  z.strictObject({ op: z.literal("mark"), of, at, value: maybe }),
  z.strictObject({ op: z.literal("unmark"), of, at }),
  z.strictObject({ op: z.literal("meter"), of, value: operand, goal: maybe }),
  z.strictObject({ op: z.literal("value"), of, value: operand }),
  z.strictObject({ op: z.literal("spinsLeft"), value: operand }),
  z.strictObject({
    op: z.literal("win"),
    payout: name,
    at: at.optional(),
    ...{ symbol: maybe, count: maybe, line: maybe, ways: maybe },
  }),
]);

const ms = CUE_FIELDS.ms.optional();
/** With room for the number that tells two of one name apart. */
const cueName = z
  .string()
  .min(1)
  .max(CUE_LIMITS.nameLength - 10);

const cue = z.strictObject({
  name: cueName.optional(),
  when: text.optional(),
  effect: cueName,
  standIn: z.enum(STOCK_EFFECTS).optional(),
  lane: cueName.optional(),
  ...{ delay: CUE_FIELDS.delay.optional(), duration: ms, easing: CUE_FIELDS.easing.optional(), stagger: ms },
  wait: z.boolean().optional(),
  ...{ sound: CUE_FIELDS.sound.optional(), volume: CUE_FIELDS.volume.optional(), loop: z.boolean().optional() },
});

export const declaredEventSchema = z.strictObject({
  type: name,
  fields,
  cells: at.optional(),
  does: z.array(operation).max(20).optional(),
  says: text.optional(),
  cues: z.array(cue).max(20).optional(),
});

/** The shape of a manifest. `checkManifest` has what must hold between its parts. */
export const manifestSchema = z.strictObject({
  id: name,
  version: name,
  title: name,
  madeFrom: name.optional(),
  grid: z.array(z.int()),
  symbols: z.array(z.strictObject({ id: name, role: z.enum(ROLES).optional(), tier: z.enum(TIERS).optional() })).min(1),
  features: z.array(z.strictObject({ id: name, title: name, colour, modes: z.array(name).max(20) })),
  forces: fields.optional(),
  wand: z.boolean().optional(),
  events: z.array(declaredEventSchema),
});
