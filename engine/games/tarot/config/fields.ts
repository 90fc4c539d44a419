import { field } from "../../../define/index.ts";
import { nameField, TIERS, WAND_LIMITS, type AnyConfig, type Flat, type ValuesOf } from "../../../define/raw.ts";
import { COLS, ROWS, TAROT_LIMITS } from "../constants.ts";
import { weight } from "../settings.ts";

const symbol = field.object({
  id: nameField,
  tier: field.choice(TIERS),
  filename: field.optional(nameField),
  baseWeight: weight,
  payValues: field.list(field.whole(), { min: 1, max: 100 }),
  isTarot: field.optional(field.flag()),
  tags: field.optional(field.list(field.text(), { max: WAND_LIMITS.tags })),
});

const pool = field.optional(field.list(nameField));

/** The settings that come before `tarots` and `features`, which depend on the features that the slot has. */
export const SLOT_FIELDS = {
  name: nameField,
  paySystem: field.choice(["lines", "ways"]),
  lineBets: field.whole({ min: 1 }),
  startBalance: field.whole(),
  symbols: field.list(symbol, { min: 1, max: TAROT_LIMITS.symbols }),
  pools: field.optional(field.object({ LOW: pool, PREMIUM: pool, TAROT: pool })),
  paylines: field.list(field.list(field.whole({ max: ROWS - 1 }), { min: COLS, max: COLS }), {
    max: TAROT_LIMITS.paylines,
  }),
};

export const LANDING_FIELDS = {
  chancePercent: field.number({ min: 0, max: 100 }),
  countWeights: field.list(weight, { min: 1, max: COLS, about: "For 1, 2, 3… tarot columns." }),
};

/** The config of a tarot slot with these features. */
export type TarotConfig<Id extends string = string, Settings = Readonly<Record<string, unknown>>> = Flat<
  ValuesOf<typeof SLOT_FIELDS> & {
    readonly tarots: Flat<ValuesOf<typeof LANDING_FIELDS> & { readonly priority: readonly Id[] }>;
    readonly features: Flat<Settings>;
    readonly maxWin?: AnyConfig["maxWin"];
    readonly wand?: AnyConfig["wand"];
  }
>;

export type SymbolConfig = TarotConfig["symbols"][number];
export type Pools = NonNullable<TarotConfig["pools"]>;
