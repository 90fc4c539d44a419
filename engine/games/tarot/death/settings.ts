import { field } from "../../../define/index.ts";
import type { AnyConfig, ValuesOf } from "../../../define/raw.ts";
import { spins } from "../settings.ts";

const slashes = field.whole({ max: 10 });

export const settings = {
  spins,
  minSlashes: slashes,
  maxSlashes: slashes,
  thresholds: field.list(field.whole({ min: 1 }), { max: 5 }),
  resetReapBar: field.flag(),
};

export type DeathSettings = ValuesOf<typeof settings>;

export const DEATH_SETTINGS: DeathSettings = {
  spins: 10,
  minSlashes: 1,
  maxSlashes: 3,
  thresholds: [10, 20, 30],
  resetReapBar: true,
};

export function deathSettingsOf(config: AnyConfig): DeathSettings {
  return config.features!.death as DeathSettings;
}
