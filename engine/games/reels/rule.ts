import { defineFeature, type Feature, type Position, type Spin } from "../../define/index.ts";
import { DefinedSpin, MOST_CELLS, type Ruleset, type Trace } from "../../define/raw.ts";
import {
  entryFor,
  freeSpinsMode,
  landStrips,
  payAnywhere,
  payClusters,
  payLines,
  payScatters,
} from "../../kit/index.ts";
import {
  payWays,
  scattersOn,
  SpinsRetriggered,
  StripForcing,
  tumble,
  type StripForce,
  type Strips,
} from "../../kit/index.ts";
import type { ReelsConfig } from "./config.ts";

type ReelsSpin = Spin<ReelsConfig>;

/** A feature of the user's own, with what sets it off. */
export interface Added {
  readonly feature: Feature;
  trigger(spin: ReelsSpin): readonly Position[] | undefined;
}

/**
 * Pays a grid that has landed, as the config says: by its pay system, through any tumbles, and then its scatters.
 * Returns how many scatters there are.
 */
export function payReels(spin: ReelsSpin): number {
  const { tumble: tumbles } = spin.config;
  if (tumbles) tumble(spin, payGrid, tumbles.multipliers);
  else payGrid(spin);
  return payScatters(spin);
}

function payGrid(spin: ReelsSpin): number {
  switch (spin.config.paySystem) {
    case "lines":
      return payLines(spin);
    case "ways":
      return payWays(spin);
    case "clusters":
      return payClusters(spin);
    case "anywhere":
      return payAnywhere(spin);
  }
}

export const freeSpins = defineFeature({
  id: "FREE_SPINS",
  title: "Free spins",
  colour: "#ffc94d",
  modes: ["FREE_SPINS"],
  events: [SpinsRetriggered],
  play(spin: ReelsSpin, trigger) {
    const { freeSpins, strips } = spin.config;
    const playSpin = (): void => void (spin as ReelGameSpin).playStrips(strips.free ?? strips.base);
    return { mode: freeSpinsMode(spin, trigger, freeSpins!, playSpin) };
  },
});

/** The reel game's round: a paid spin, whose scatters may award free spins. */
export class ReelGameSpin extends DefinedSpin<ReelsConfig> {
  private readonly added: readonly Added[];
  /** By a count of scatters, whether it awards free spins. */
  private readonly awarding: readonly boolean[];

  constructor(game: Ruleset, config: ReelsConfig, added: readonly Added[]) {
    super(game, config);
    this.added = added;
    this.awarding = Array.from({ length: MOST_CELLS + 1 }, (_, count) => entryFor(config.freeSpins?.awards, count) > 0);
  }

  override forcingOf(force: StripForce | undefined, trace?: Trace): StripForcing {
    return new StripForcing(this, force, trace);
  }

  /** One spin. Returns how many scatters it ends with. */
  playStrips(strips: Strips): number {
    const { freeSpins } = this.config;
    landStrips(this, strips, this.number === 0 || freeSpins?.retrigger ? freeSpins?.awards : undefined);
    if (this.added.length > 0) this.triggerAdded();
    return payReels(this);
  }

  protected playPaidSpin(): void {
    const scatters = this.playStrips(this.config.strips.base);
    if (this.awarding[scatters]) this.trigger(freeSpins, scattersOn(this));
  }

  private triggerAdded(): void {
    for (const { feature, trigger } of this.added) {
      const cells = trigger(this);
      if (cells) this.trigger(feature, cells);
    }
  }
}
