import type { Feature, GameDefinition, Logged, Position, Spin, State } from "../../define/index.ts";
import { checkedGame, eachOnce, layParts, settingsKeyOf, under, within } from "../../define/raw.ts";
import type { AnyConfig, ConfigShape, EventsOfFeatures, Flat, KernelEventsOf, PartOf } from "../../define/raw.ts";
import type { Ruleset, SettingsOfFeatures } from "../../define/raw.ts";
import { AnywhereWon, ClusterWon, LineWon, MaxWinReached, ScattersWon, scattersOn } from "../../kit/index.ts";
import { ScatterAwaited, SpinsRetriggered, TUMBLE_EVENTS, WaysWon, type StripForce } from "../../kit/index.ts";
import { heightsOf, shapeWith, type ReelsConfig } from "./config.ts";
import { paysOf, returnOf } from "./exact.ts";
import { forcesWith } from "./forces.ts";
import { cascade } from "./presets/cascade.ts";
import { classic } from "./presets/classic.ts";
import { clusters } from "./presets/clusters.ts";
import { freeSpins, ReelGameSpin, type Added } from "./rule.ts";
import { symbolsOf } from "./tiers.ts";

const PRESETS = Object.freeze({ classic, cascade, clusters });

const EVENTS = [
  ScatterAwaited,
  LineWon,
  WaysWon,
  ClusterWon,
  AnywhereWon,
  ...TUMBLE_EVENTS,
  ScattersWon,
  SpinsRetriggered,
  MaxWinReached,
];

type ConfigWith<F extends Feature> = [F] extends [never]
  ? ReelsConfig
  : Flat<ReelsConfig & { readonly features: SettingsOfFeatures<F> }>;

type EventsWith<F extends Feature> =
  | KernelEventsOf<F | typeof freeSpins, Flat<StripForce & { readonly feature?: (F | typeof freeSpins)["id"] }>>
  | Logged<(typeof EVENTS)[number]>
  | EventsOfFeatures<F>;

interface WithOptions<Config extends AnyConfig> {
  /** By default, the ids of the game and the feature, as in `reels+lanterns`. */
  readonly id?: string;
  /** By default, the version of the game that it is made from. */
  readonly version?: string;
  readonly title?: string;
  /** Laid over each preset. */
  readonly config?: PartOf<Config>;
  /**
   * Asked in every spin, once the reels have landed and before the grid is paid: the cells that trigger the feature, or
   * undefined. By default, three or more scatters do. A feature with the id `FREE_SPINS` is triggered as free spins are.
   */
  trigger?(spin: Spin<Config>): readonly Position[] | undefined;
}

/** The reel game, or a game that is made from it by adding the features `F`. */
export interface ReelGame<F extends Feature = never> extends GameDefinition<ConfigWith<F>, EventsWith<F>, State> {
  /** A new game with one more feature, or with this one in the place of the one that has its id. */
  with<New extends Feature>(
    feature: New,
    options?: NoInfer<WithOptions<ConfigWith<Exclude<F, { readonly id: New["id"] }> | New>>>,
  ): ReelGame<Exclude<F, { readonly id: New["id"] }> | New>;
}

type Identity = Pick<Ruleset, "id" | "version" | "title" | "builtIn" | "madeFrom">;

export function reelGameOf(
  identity: Identity,
  added: readonly Added[],
  presetsOf: (shape: ConfigShape) => Ruleset["presets"],
): Ruleset {
  const own = added.map(({ feature }) => feature);
  const features = own.some(({ id }) => id === freeSpins.id) ? own : [freeSpins, ...own];
  const onLanding = added.filter(({ feature }) => feature.id !== freeSpins.id);
  const shape = shapeWith(own);
  const presets = presetsOf(shape);
  const game: Ruleset & { with(feature: Feature, options?: WithOptions<ReelsConfig>): Ruleset } = {
    ...{ ...identity, shape, presets, features, heightsOf },
    config: Object.values(presets)[0]!,
    events: eachOnce([...EVENTS, ...features.flatMap(({ events }) => events)]),
    figures: eachOnce(features.flatMap(({ figures }) => figures)),
    forces: forcesWith(features),
    buys: freeSpins.id,
    exact: { returnOf, paysOf },
    afterTrigger: [SpinsRetriggered.type, "MultiplierApplied"],
    symbolsOf,
    spinFor: (config: ReelsConfig) => new ReelGameSpin(game, config, onLanding),
    with: (feature, options) => extended(game, added, feature, options),
  };
  return identity.builtIn ? Object.freeze(game) : checkedGame(game);
}

function threeScatters(spin: Spin<unknown>): Position[] | undefined {
  const cells = scattersOn(spin);
  return cells.length >= 3 ? cells : undefined;
}

function extended(
  base: Ruleset,
  had: readonly Added[],
  feature: Feature,
  options: WithOptions<ReelsConfig> = {},
): Ruleset {
  const key = settingsKeyOf(feature);
  const {
    id = `${base.id}+${key}`,
    version = base.version,
    title = base.title,
    config = {},
    trigger = threeScatters,
  } = options;
  const added = [...had.filter((one) => one.feature.id !== feature.id), { feature, trigger }];
  return reelGameOf({ id, version, title, madeFrom: reelsRules.id }, added, (shape) => {
    const adapted = (preset: AnyConfig): AnyConfig => {
      // The settings of a feature that is replaced go with it.
      const bare = { ...preset, features: { ...preset.features, [key]: undefined } };
      return within(`the game ${id}`, () => under(["config"], () => layParts(shape, bare, [config])));
    };
    return Object.fromEntries(Object.entries(base.presets).map(([name, preset]) => [name, adapted(preset)]));
  });
}

export const reelsRules: Ruleset = reelGameOf(
  { id: "reels", version: "1", title: "Reels", builtIn: true },
  [],
  () => PRESETS,
);

/** The reel game, which a config defines. `reels.with(feature)` makes a game of your own from it. */
export const reels = reelsRules as unknown as ReelGame & { readonly presets: typeof PRESETS };
