import type { Effect } from "../../../engine/timeline/cue-sheet.ts";
import { mark, reap, slash } from "./death.ts";
import * as features from "./features.ts";
import { caption, flash, sequence, shake, sparkle } from "./plain.ts";
import { cardLand, cardLift, clear, crossfade, drop, grow, reveal, settle } from "./reels.ts";
import type { EffectPlayer } from "./shot.ts";
import { discovery, joker, spell } from "./wand.ts";
import { countUp, win } from "./wins.ts";

const none: EffectPlayer = () => undefined;

/** The effect as it ends, with no way there. */
function still(effect: EffectPlayer): EffectPlayer {
  return (scene, shot) => effect(scene, { ...shot, t: Math.ceil(shot.t) });
}

export const EFFECT_PLAYERS: Readonly<Record<Effect, EffectPlayer>> = {
  none,
  flash,
  caption,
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
  anchor: features.anchor,
  box: features.box,
  cover: features.cover,
  uncover: features.uncover,
  flip: features.flip,
  mark,
  slash,
  reap,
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
};

/** What stands in for an effect where the user has asked for reduced motion. */
export const CALM_EFFECTS: Readonly<Partial<Record<Effect, EffectPlayer>>> = {
  clear: crossfade,
  drop: crossfade,
  "card-land": crossfade,
  "card-lift": crossfade,
  reveal: crossfade,
  convert: crossfade,
  cover: crossfade,
  uncover: crossfade,
  flip: crossfade,
  slash: crossfade,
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
