import type { Mode } from "../../config/vocabulary.ts";
import type { Spin } from "../spin.ts";
import type { Trigger } from "../trigger.ts";

/** A feature changes the paid spin's grid, and says what comes of it. */
export type FeatureRule = (spin: Spin, trigger: Trigger) => FeatureOutcome;

export interface FeatureOutcome {
  /** On the paid spin's win. */
  readonly multiplier?: number;
  /** They start once the paid spin is paid. */
  readonly freeSpins?: FreeSpins;
}

export interface FreeSpins {
  readonly mode: Mode;
  readonly spins: number;
  readonly multiplier: number;
  /** Plays one of them, up to the point where it is paid. */
  play(): void;
}
