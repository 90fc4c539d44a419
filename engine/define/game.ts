import { layParts } from "../config/layers.ts";
import { buyField, checkConfig, maxWinField, nameField, type ConfigShape } from "../config/shape.ts";
import { checkFields } from "../declare/check-declared.ts";
import { ROLES, type AnyConfig, type PartOf } from "../declare/config.ts";
import type { EventDeclaration, Logged } from "../declare/event.ts";
import { field, type Fields, type Flat, type NoFields, type ValuesOf } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import { TIERS, type DeclaredSymbol } from "../declare/manifest.ts";
import { spreadHeights } from "../declare/position.ts";
import { checkGrid } from "../events/check-manifest.ts";
import type { AnyForce } from "../events/force.ts";
import { titleFrom } from "../events/wording.ts";
import { FieldError, under, within } from "../input/errors.ts";
import type { Case, Feature, Figure, Spin } from "../rules/contract.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { State } from "../state/state.ts";
import { checkedGame, checkPaylines, eachOnce } from "./check-game.ts";
import { CodedSpin, featureForces } from "./defined-spin.ts";
import type { EventsOfFeatures, GameDefinition, KernelEventsOf, SettingsOfFeatures } from "./definition.ts";
import { checkSettings, settingsFieldOf } from "./feature.ts";

const BASE_SETTINGS = {
  name: nameField,
  lineBets: field.whole({ min: 1, default: 1, about: "A round costs this many times the bet per line." }),
  startBalance: field.whole({ default: 10_000 }),
  maxWin: maxWinField,
};

const BASE_SYMBOL = {
  id: nameField,
  role: field.optional(field.choice(ROLES)),
  tier: field.optional(field.choice(TIERS, { about: "How richly the viewport frames it." })),
};

/** Tells the compiler what it cannot see through the fields, and adds no key that a slip could match. */
type AsConfig<Config> = Config extends AnyConfig ? Config : never;

/** The config of a game with these `settings` and `symbol` fields, for a rule that the game's own file imports. */
export type ConfigWith<Settings extends Fields, Symbol extends Fields = NoFields> = Flat<
  ValuesOf<typeof BASE_SETTINGS> & {
    readonly symbols: readonly Flat<ValuesOf<typeof BASE_SYMBOL> & ValuesOf<Symbol>>[];
    readonly buy?: AnyConfig["buy"];
  } & ValuesOf<Settings>
>;

type DefinedConfig<Settings extends Fields, Symbol extends Fields, F extends Feature> = AsConfig<
  Flat<ConfigWith<Settings, Symbol> & { readonly features: SettingsOfFeatures<F> }>
>;

interface GridSpec {
  readonly cols: number;
  /** One height for all columns, or one for each. */
  readonly rows: number | readonly number[];
}

interface GameSpec<Settings extends Fields, Symbol extends Fields, Event, F extends Feature, Config extends AnyConfig> {
  /** A log's id picks its rules. */
  readonly id: string;
  /** Raise it when a change to the rules changes rounds. */
  readonly version: string;
  readonly title?: string;
  /** As a round starts. Up to 12×12. */
  readonly grid: GridSpec | ((config: Config) => GridSpec);
  /** What each symbol has beside its `id` and any `role`, such as its weight and its pays. */
  readonly symbol?: Symbol;
  /** What a config holds beside its `name`, `lineBets`, `startBalance`, `maxWin`, `buy`, `symbols` and `features`. */
  readonly settings?: Settings;
  /** The default config: its symbols, and whatever has no default of its own. */
  readonly config: PartOf<Config>;
  /** More configs for `--preset`, each laid over the default. */
  readonly presets?: Readonly<Record<string, PartOf<Config>>>;
  /** Every type that it emits, beside those of its features. */
  readonly events?: readonly Event[];
  readonly features?: readonly F[];
  readonly figures?: readonly Figure[];
  /** For `arcana coverage`, beside those of its features. */
  readonly cases?: readonly Case[];
  /** The feature that a bought round triggers, from no cells, in the place of the paid spin. A config's `buy` prices it. */
  readonly buys?: NoInfer<F>;
  /** What is wrong with this config, if anything is. */
  check?(config: Config): string | undefined | void;
  /** Plays the paid spin, on an empty grid. The spin is settled afterwards, and then any modes are played. */
  play(spin: Spin<Config>): void;
}

type Defined<Config extends AnyConfig, Event, F extends Feature> = GameDefinition<
  Config,
  KernelEventsOf<F, Flat<AnyForce & { readonly feature?: F["id"] }>> | Logged<Event> | EventsOfFeatures<F>,
  State
>;

/** A whole game of your own. */
export function defineGame<
  Settings extends Fields = NoFields,
  Symbol extends Fields = NoFields,
  Event extends EventDeclaration = never,
  F extends Feature = never,
>(
  spec: GameSpec<Settings, Symbol, Event, F, NoInfer<DefinedConfig<Settings, Symbol, F>>>,
): Defined<DefinedConfig<Settings, Symbol, F>, Event, F>;
export function defineGame(given: object): object {
  const spec = given as AnySpec;
  const {
    id,
    version,
    title = titleFrom(String(id).replaceAll("-", " ")),
    features = [],
    events = [],
    figures = [],
  } = spec;
  const heightsOf = (config: AnyConfig): number[] => {
    const { cols, rows } = typeof spec.grid === "function" ? spec.grid(config) : (spec.grid ?? {});
    if (Array.isArray(rows) && rows.length !== cols) throw new FieldError(["grid"], "needs a height for each column.");
    checkGrid([cols, ...[rows].flat()].slice(0, LIMITS.side));
    return spreadHeights(cols, rows);
  };
  const { shape, config, presets } = within(`the game ${id}`, () => configsOf(spec, heightsOf));
  const game: Ruleset = {
    ...{ id, version, title, config, presets, shape, features, heightsOf },
    events: eachOnce([...events, ...features.flatMap((feature) => feature.events)]),
    figures: eachOnce([...figures, ...features.flatMap((feature) => feature.figures)]),
    cases: spec.cases,
    buys: spec.buys?.id,
    forces: featureForces(features),
    symbolsOf: ({ symbols }) =>
      symbols.map(({ id, role, tier }: DeclaredSymbol) => ({ id, ...(role && { role }), ...(tier && { tier }) })),
    spinFor: (checked) => new CodedSpin(game, checked, spec.play),
  };
  return checkedGame(game);
}

type AnySpec = GameSpec<Fields, Fields, EventDeclaration, Feature, AnyConfig>;

function configsOf(spec: AnySpec, heightsOf: Ruleset["heightsOf"]): Pick<Ruleset, "shape" | "config" | "presets"> {
  const { settings = {}, symbol = {}, features = [] } = spec;
  if (typeof spec.play !== "function") throw new FieldError(["play"], "is missing.");
  under(["settings"], () =>
    checkOwnFields(settings, [...Object.keys(BASE_SETTINGS), "symbols", "features", "buy", "wand"]),
  );
  under(["symbol"], () => checkOwnFields(symbol, Object.keys(BASE_SYMBOL)));
  if (spec.buys && !features.includes(spec.buys)) throw new FieldError(["buys"], "must be one of the game's features.");
  const symbols = field.list(field.object({ ...BASE_SYMBOL, ...symbol }), { min: 1, max: LIMITS.symbols });
  const shape: ConfigShape = {
    fields: {
      ...BASE_SETTINGS,
      symbols,
      ...settings,
      ...(spec.buys && { buy: buyField }),
      features: settingsFieldOf(features),
    },
    files: { "config.json": (config) => config },
    heightsOf: (draft) => heightsOf(draft as unknown as AnyConfig),
    check(config) {
      checkPaylines(config, heightsOf(config));
      checkSettings(features, config);
      const fault = spec.check?.(config);
      if (typeof fault === "string") throw new FieldError([], fault);
    },
  };
  const config = under(["config"], () => checkConfig(shape, { name: spec.id, ...spec.config }));
  const others = Object.entries(spec.presets ?? {}).map(([name, part]) => [
    name,
    under(["presets", name], () => layParts(shape, config, [{ name, ...part }])),
  ]);
  return { shape, config, presets: { [config.name]: config, ...Object.fromEntries(others) } };
}

function checkOwnFields(fields: Fields, taken: readonly string[]): void {
  checkFields(fields);
  const clash = taken.find((key) => key in fields);
  if (clash) throw new FieldError([clash], "this name is taken: Arcana gives it a meaning of its own.");
}
