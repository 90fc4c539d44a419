import { field, type Feature } from "../../../define/index.ts";
import { checkSettings, maxWinField, settingsFieldOf, wandField, type ConfigShape } from "../../../define/raw.ts";
import { HEIGHTS } from "../constants.ts";
import { checkSlot } from "./check.ts";
import { LANDING_FIELDS, SLOT_FIELDS, type TarotConfig } from "./fields.ts";
import { CONFIG_FILES } from "./files.ts";
import { FORM_HINTS } from "./form.ts";
import { POOL_LAYERS } from "./pools.ts";

/** The config of a tarot slot with these features. */
export function shapeWith(features: readonly Feature[]): ConfigShape {
  const priority = field.list(field.choice(features.map(({ id }) => id)), {
    about: "A feature that is left out is off.",
  });
  return {
    fields: {
      ...SLOT_FIELDS,
      tarots: field.object({ ...LANDING_FIELDS, priority }),
      features: settingsFieldOf(features),
      maxWin: maxWinField,
      wand: wandField,
    },
    heightsOf: () => HEIGHTS,
    ...POOL_LAYERS,
    files: CONFIG_FILES,
    form: FORM_HINTS,
    check(config: TarotConfig) {
      checkSlot(config);
      checkSettings(features, config);
    },
  };
}
