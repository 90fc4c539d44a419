import type { Feature, GameDefinition, State } from "../../define/index.ts";
import { checkedGame, eachOnce, layParts, settingsKeyOf, under, within } from "../../define/raw.ts";
import type {
  AnyConfig,
  EventsOfFeatures,
  OpenEvent,
  OpenState,
  PartOf,
  Ruleset,
  SettingsOfFeatures,
} from "../../define/raw.ts";
import { LineWon, WaysWon } from "../../kit/index.ts";
import { cases } from "./base/cases.ts";
import { forcesWith } from "./base/forcing.ts";
import { TarotSpin } from "./base/spin.ts";
import type { TarotConfig } from "./config/fields.ts";
import { presets } from "./config/presets.ts";
import { shapeWith } from "./config/shape.ts";
import { HEIGHTS, tarotOf } from "./constants.ts";
import { shownFigures } from "./death/tally.ts";
import { CellConverted, CellRevealed, TarotLanded, TarotRemoved, TriggerSuppressed } from "./events.ts";
import { FEATURES } from "./features.ts";
import { TAROT_ODDS } from "./odds/odds.ts";
import { POSSIBLE } from "./possible.ts";
import { factsOf, gameStateOf, type GameState } from "./state.ts";
import { STRESS_REEL } from "./stress-reel.ts";
import { TOUR } from "./tour.ts";
import type { ArcanaEvent, Config, SlotEvent } from "./types.ts";

type ConfigWith<F extends Feature> = TarotConfig<F["id"], SettingsOfFeatures<F>>;

interface WithOptions<F extends Feature> {
  /** By default, the ids of the game and the feature, as in `tarot+chariot`. */
  readonly id?: string;
  /** By default, the version of the game that it is made from. */
  readonly version?: string;
  readonly title?: string;
  /** Laid over each preset, after the feature's card has been added, last in priority. */
  readonly config?: PartOf<ConfigWith<F>>;
}

/** The features `Had`, with `New` beside them or in the place of the one with its id. */
type Joined<Had extends Feature, New extends Feature> = Exclude<Had, { readonly id: New["id"] }> | New;

/** The tarot slot, or a game that is made from it. */
export interface TarotGame<
  F extends Feature,
  Settings extends AnyConfig,
  Event extends OpenEvent,
  Shown extends OpenState,
> extends GameDefinition<Settings, Event, Shown> {
  /** A new game with one more tarot, or with this feature in the place of the one that has its id. */
  with<New extends Feature>(feature: New, options?: NoInfer<WithOptions<Joined<F, New>>>): TarotWith<Joined<F, New>>;
}

type TarotWith<F extends Feature> = TarotGame<
  F,
  ConfigWith<F>,
  SlotEvent<F["id"], string> | EventsOfFeatures<F>,
  State
>;

export type Tarot = TarotGame<(typeof FEATURES)[number], Config, ArcanaEvent, GameState>;

/** A new tarot's card, until the game's config says otherwise. */
const NEW_CARD = { tier: "TAROT", baseWeight: 3, payValues: [0, 0, 20, 40, 100] };

/** All that the slot emits of its own before a trigger, and no feature's code runs until then. */
const IN_ANY_ROUND: readonly string[] = [TarotLanded.type, LineWon.type, WaysWon.type];

type Identity = Pick<Ruleset, "id" | "version" | "title" | "presets"> & Partial<Ruleset>;

function slotWith(features: readonly Feature[], identity: Identity): Ruleset {
  const events = eachOnce([
    ...[TarotLanded, TriggerSuppressed, TarotRemoved, CellRevealed, CellConverted],
    ...features.flatMap(({ events }) => events),
    ...[LineWon, WaysWon],
  ]);
  const game: Ruleset & { with(feature: Feature, options?: WithOptions<Feature>): Ruleset } = {
    ...identity,
    config: Object.values(identity.presets)[0]!,
    shape: shapeWith(features),
    features,
    events,
    exact: TAROT_ODDS,
    afterTrigger: [
      "MultiplierApplied",
      ...events.map(({ type }) => type).filter((type) => !IN_ANY_ROUND.includes(type)),
    ],
    figures: eachOnce(features.flatMap(({ figures }) => figures)),
    cases,
    forces: forcesWith(features),
    wand: true,
    heightsOf: () => HEIGHTS,
    symbolsOf: ({ symbols }: TarotConfig) =>
      symbols.map(({ id, tier }) => (tier === "WILD" ? { id, role: "wild", tier } : { id, tier })),
    spinFor: (config: TarotConfig) => new TarotSpin(game, config),
    with: (feature, options) => extended(game, feature, options),
  };
  return game;
}

function extended(base: Ruleset, feature: Feature, options: WithOptions<Feature> = {}): Ruleset {
  const key = settingsKeyOf(feature);
  const { id = `${base.id}+${key}`, version = base.version, title = base.title, config = {} } = options;
  const isNew = !base.features.some((other) => other.id === feature.id);
  const features = isNew
    ? [...base.features, feature]
    : base.features.map((one) => (one.id === feature.id ? feature : one));
  const shape = shapeWith(features);
  const adapted = (preset: TarotConfig): AnyConfig => {
    const card = {
      symbols: [{ id: tarotOf(feature.id), ...NEW_CARD }],
      tarots: { priority: [...preset.tarots.priority, feature.id] },
    };
    // The settings of a feature that is replaced go with it.
    const bare = { ...preset, features: { ...preset.features, [key]: undefined } };
    return within(`the game ${id}`, () => under(["config"], () => layParts(shape, bare, [isNew ? card : {}, config])));
  };
  const laid = Object.entries(base.presets).map(([name, preset]) => [name, adapted(preset as TarotConfig)]);
  return checkedGame(
    slotWith(features, { id, version, title, madeFrom: tarotRules.id, presets: Object.fromEntries(laid) }),
  );
}

const typesOf = (features: readonly Feature[]): string[] =>
  features.flatMap(({ events }) => events.map(({ type }) => type));

/** The slot as it was released. Its logs are version 1, and have no manifest. */
export const tarotRules: Ruleset = Object.freeze(
  slotWith(FEATURES, {
    id: "tarot",
    version: "1",
    title: "Arcana",
    builtIn: true,
    presets,
    stressReel: STRESS_REEL,
    tour: TOUR,
    possible: POSSIBLE,
    shownState: gameStateOf,
    shownFigures,
    shownFacts: factsOf,
    details: [
      ...[TarotRemoved, CellRevealed, CellConverted, LineWon, WaysWon].map(({ type }) => type),
      ...["CoverPlaced", "CoverRemoved", "CoverFlipped", "ClusterFound", "SlashesRolled", "ReapAdded", "CellRefilled"],
    ],
    eventOrder: [
      ...["CreditsAdded", "RoundStarted", "SpinStarted", "ReelLanded", TarotLanded.type, "FeatureTriggered"],
      ...[TriggerSuppressed.type, TarotRemoved.type, CellRevealed.type],
      ...typesOf(FEATURES.filter(({ modes }) => modes.length === 0)),
      ...[CellConverted.type, "MultiplierApplied", "ModeEntered"],
      ...typesOf(FEATURES.filter(({ modes }) => modes.length > 0)),
      ...[LineWon.type, WaysWon.type],
    ],
  }),
);

/** The tarot slot. `tarot.with(feature)` makes a game of your own from it. */
export const tarot = tarotRules as unknown as Tarot;
