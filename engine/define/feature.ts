import { checkColour, checkFields, checkName } from "../declare/check-declared.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { EventDeclaration } from "../declare/event.ts";
import { field, type Field, type Fields, type NoFields, type ValuesOf } from "../declare/field.ts";
import { titleFrom } from "../events/wording.ts";
import { FieldError, under, within } from "../input/errors.ts";
import {
  settingsKeyOf,
  type Case,
  type Feature,
  type Figure,
  type Outcome,
  type Spin,
  type Trigger,
} from "../rules/contract.ts";

interface FeatureSpec<Id extends string, Settings extends Fields, Event, Config> {
  /** Such as `CHARIOT`. In the tarot slot, its card is `T_CHARIOT`. */
  readonly id: Id;
  /** By default, made from its id. */
  readonly title?: string;
  /** As `#rrggbb`. It keeps this colour everywhere. */
  readonly colour?: string;
  /** The ids of the modes that it may start. By default one, such as `FEATURE_CHARIOT`. */
  readonly modes?: readonly string[];
  /** Every type that it emits. */
  readonly events?: readonly Event[];
  /** A config holds them under `features.chariot`. */
  readonly settings?: Settings;
  /** Every figure that it tallies. */
  readonly figures?: readonly Figure[];
  /** For `arcana coverage`, which looks for them in the rounds that trigger it. */
  readonly cases?: readonly Case[];
  /** What is wrong with these settings, if anything is. */
  check?(settings: ValuesOf<Settings>, config: AnyConfig): string | undefined | void;
  /** Changes the spin that triggered it, and says what comes of it. */
  play(spin: Spin<Config>, trigger: Trigger, settings: ValuesOf<Settings>): Outcome | undefined | void;
}

export function defineFeature<
  const Id extends string,
  Settings extends Fields = NoFields,
  Event extends EventDeclaration = never,
  Config = AnyConfig,
>(spec: FeatureSpec<Id, Settings, Event, Config>): Feature<Id, ValuesOf<Settings>, Event> {
  const {
    id,
    title = titleFrom(String(id)),
    modes = [`FEATURE_${id}`],
    events = [],
    settings = {},
    figures = [],
  } = spec;
  within(`the feature ${id}`, () => {
    under(["id"], () => checkName(id));
    under(["settings"], () => checkFields(settings));
    checkColour(spec.colour);
    if (typeof spec.play !== "function") throw new FieldError(["play"], "is missing.");
  });
  return { ...spec, title, modes, events, settings, figures } as Feature<Id, ValuesOf<Settings>, Event>;
}

/** A config's `features`. That of a feature whose every setting has a default may be left out. */
export function settingsFieldOf(features: readonly Feature[]): Field {
  const fields = Object.fromEntries(features.map((one) => [settingsKeyOf(one), groupOf(one.settings)]));
  return groupOf(fields);
}

function groupOf(fields: Fields): Field {
  const mayBeLeftOut = Object.values(fields).every((one) => one.optional || one.default !== undefined);
  return { ...field.object(fields), ...(mayBeLeftOut && { default: {} }) };
}

/** Throws a FieldError for the first feature that finds fault with its settings. */
export function checkSettings(features: readonly Feature[], config: AnyConfig): void {
  for (const feature of features) {
    const key = settingsKeyOf(feature);
    const fault = feature.check?.(config.features![key], config);
    if (typeof fault === "string") throw new FieldError(["features", key], fault);
  }
}
