import type { StockEffect } from "../../declare/cue.ts";
import * as features from "./features.ts";
import { meter, pulseReadouts } from "./meters.ts";
import { caption, flash, sequence, shake, sparkle } from "./plain.ts";
import { cardLand, cardLift, clear, crossfade, drop, grow, move, reveal, settle, vanish } from "./reels.ts";
import type { EffectPlayer } from "./shot.ts";
import { discovery, joker, spell } from "./wand.ts";
import { countUp, win } from "./wins.ts";

const none: EffectPlayer = () => undefined;

/** The effect as it ends, with no way there. */
function still(effect: EffectPlayer): EffectPlayer {
  return (scene, shot) => effect(scene, { ...shot, t: Math.ceil(shot.t) });
}

export const EFFECT_PLAYERS: Readonly<Record<StockEffect, EffectPlayer>> = {
  none,
  flash,
  caption(scene, shot) {
    caption(scene, shot);
    pulseReadouts(scene, shot);
  },
  clear,
  drop,
  settle,
  "card-land": cardLand,
  "card-lift": cardLift,
  glow: features.glow,
  dim: features.dim,
  reveal,
  choose: features.choose,
  convert: features.convert,
  vanish,
  move,
  cover: features.cover,
  uncover: features.uncover,
  flip: features.flip,
  outline: features.ring,
  meter,
  grow,
  multiplier: features.multiplier,
  "mode-enter": features.modeEnter,
  "mode-exit": features.modeExit,
  win,
  "count-up": countUp,
  spell,
  joker,
  discovery,
  sparkle,
  shake,
  sequence,
  // Where the config has strips, `spinReels` draws the reel in its place.
  spin: drop,
};

/** What stands in for an effect where the user has asked for reduced motion. */
export const CALM_EFFECTS: Readonly<Partial<Record<StockEffect, EffectPlayer>>> = {
  clear: crossfade,
  drop: crossfade,
  spin: crossfade,
  "card-land": crossfade,
  "card-lift": crossfade,
  reveal: crossfade,
  convert: crossfade,
  cover: crossfade,
  uncover: crossfade,
  flip: crossfade,
  vanish: crossfade,
  move: crossfade,
  choose: caption,
  multiplier: caption,
  grow: caption,
  spell: still(spell),
  joker: still(joker),
  discovery: still(discovery),
  settle: none,
  sparkle: none,
  shake: none,
};
