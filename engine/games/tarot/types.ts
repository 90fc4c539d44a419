// The tarot slot's types, under the names that the library gives them.
import type { Logged } from "../../define/index.ts";
import type {
  EventsOfFeatures,
  Flat,
  KernelEvent,
  LoggedWandEvent,
  Narrowed,
  PartOf,
  SettingsOfFeatures,
} from "../../define/raw.ts";
import type { LineWon as LineWonEvent, WaysWon as WaysWonEvent } from "../../kit/index.ts";
import type { Force } from "./base/forcing.ts";
import type { TarotConfig } from "./config/fields.ts";
import type * as slot from "./events.ts";
import type { FEATURES } from "./features.ts";

type BuiltInFeature = (typeof FEATURES)[number];

export type FeatureId = BuiltInFeature["id"];
export type ModeId = "BASE" | "FEATURE_PRIESTESS" | "FEATURE_DEATH";

export type Config = TarotConfig<FeatureId, SettingsOfFeatures<BuiltInFeature>>;

/** Any part of a config. Symbols merge by `id`, and other lists replace. */
export type ConfigPart = PartOf<Config>;

/** In the slot itself, columns are even, tarots trigger, only features multiply, no reel has a strip, and nothing is bought. */
type InSlot<Event> = Event extends { readonly type: "RoundStarted" | "SpinStarted" | "ReelLanded" | "FeatureTriggered" }
  ? Omit<Event, "buy" | "heights" | "stop" | "cells">
  : Event extends { readonly type: "MultiplierApplied" }
    ? Omit<Event, "source"> & { readonly source: string }
    : Event;

type SlotDeclaration = (typeof slot)[
  "TarotLanded" | "TriggerSuppressed" | "TarotRemoved" | "CellRevealed" | "CellConverted"];

/** The events of a tarot slot, but for those of its features. */
export type SlotEvent<Id extends string, Mode extends string, Kernel = KernelEvent> =
  | Narrowed<Kernel | Logged<SlotDeclaration | typeof LineWonEvent | typeof WaysWonEvent>, Id, Mode, Force>
  | LoggedWandEvent;

export type ArcanaEvent = SlotEvent<FeatureId, ModeId, Flat<InSlot<KernelEvent>>> | EventsOfFeatures<BuiltInFeature>;
export type EventType = ArcanaEvent["type"];
export type EventOf<Type extends EventType> = Extract<ArcanaEvent, { type: Type }>;
