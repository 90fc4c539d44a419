import { createGame, presets, type Config } from "arcana-engine";
import { answerer } from "../../engine/simulation/jobs.ts";
import type { Play, Span } from "../../engine/simulation/play.ts";
import { Pool } from "../../engine/simulation/pool.ts";
import { PLENTY } from "../support/arbitraries.ts";
import { slot } from "../support/tarot.ts";

export const FEATURES = ["CUPS", "FOOL", "LOVERS", "PRIESTESS", "DEATH"];

export const playOf = (config: Config = presets.lines, rest: Partial<Play> = {}): Play => ({
  game: slot,
  config,
  seed: 1,
  betPerLine: 1,
  ...rest,
});

/** A pool in this thread. Its first worker is the slowest, so replies come out of order. */
export function poolOf(size = 1) {
  let started = 0;
  return new Pool(size, (onReply) => {
    const delay = size > 1 && started++ === 0 ? 3 : 0;
    const replyTo = answerer();
    return {
      post: (job) => setTimeout(async () => onReply(structuredClone(await replyTo(structuredClone(job)))), delay),
      stop: () => undefined,
    };
  });
}

/** Each round's events, as the library records them. */
export function recorded({ config, seed, betPerLine, force }: Play, { from, count }: Span) {
  const game = createGame({ config, seed, round: from, balance: PLENTY });
  return Array.from({ length: count }, () => game.playRound({ betPerLine, force }));
}
