import type { AnyConfig } from "../declare/config.ts";
import { field } from "../declare/field.ts";
import { formatNumber } from "../events/wording.ts";
import type { Feature, Spin } from "../rules/contract.ts";
import { forceFault } from "../rules/forcing.ts";
import { Grid } from "../rules/grid.ts";
import type { Cause } from "../rules/recorder.ts";
import type { Forces, Ruleset } from "../rules/ruleset.ts";
import { RawSpin } from "../rules/spin.ts";

const MOST_TRIES = 1_000_000;
/** More than a round has spins, so that no two tries share a stream. */
const STREAMS_PER_TRY = 2_048;

interface FeatureForce {
  readonly feature?: string;
}

/** Any feature can be forced, with no help from its game: the round is drawn again until it triggers. */
export function featureForces(features: readonly Pick<Feature, "id" | "title">[]): Forces {
  const ofFeatures = (): object[] => features.map(({ id }) => ({ feature: id }));
  if (features.length === 0) return { fields: {}, ofFeatures, controls: () => [] };
  return {
    ofFeatures,
    fields: { feature: field.optional(field.feature()) },
    controls: () => [{ kind: "card", label: "Feature", cards: features, force: (feature) => ({ feature }) }],
    shorthand: {
      hint: `a feature, as in ${features[0]!.id}`,
      read: (text) => (/^\w+$/.test(text) ? { feature: text } : undefined),
      write: (force) => (Object.keys(force).join() === "feature" ? [(force as FeatureForce).feature!] : undefined),
    },
  };
}

/** Plays a game whose features are forced by `featureForces`. */
export abstract class DefinedSpin<Config extends AnyConfig = AnyConfig> extends RawSpin<Config> {
  private scout: DefinedSpin | undefined;

  constructor(game: Ruleset, config: Config) {
    super(game, config, new Grid(game.heightsOf(config)));
  }

  override play(round: number, started?: Cause): number {
    const feature = (this.forcing?.force as FeatureForce | undefined)?.feature;
    this.streamOffset = feature === undefined ? 0 : this.streamsThatTrigger(feature, round);
    return super.play(round, started);
  }

  /** The rest of the force is left out of the search, so that changing one draw changes no other. */
  private streamsThatTrigger(feature: string, round: number): number {
    const scout = (this.scout ??= this.game.spinFor(this.config) as DefinedSpin);
    this.round = round;
    scout.seed = this.seed;
    scout.bought = this.bought;
    scout.betPerLine = this.betPerLine;
    for (let tried = 0; tried < MOST_TRIES; tried++) {
      if (scout.triggers(feature, round, tried * STREAMS_PER_TRY)) return scout.streamOffset;
    }
    throw forceFault(
      ["feature"],
      `${feature} did not trigger in ${formatNumber(MOST_TRIES)} tries. Force a grid that triggers it.`,
    );
  }

  private triggers(feature: string, round: number, streamOffset: number): boolean {
    this.streamOffset = streamOffset;
    try {
      super.play(round);
    } catch {
      // The round itself is to meet the fault, where it can be traced and seen.
      this.tidy();
      return true;
    }
    return this.triggered.includes(feature);
  }
}

/** Plays a game that `defineGame` made. */
export class CodedSpin extends DefinedSpin {
  private readonly rule: (spin: Spin) => void;

  constructor(game: Ruleset, config: AnyConfig, rule: (spin: Spin) => void) {
    super(game, config);
    this.rule = rule;
  }

  protected playPaidSpin(): void {
    this.grid.sweep();
    this.rule(this);
  }
}
