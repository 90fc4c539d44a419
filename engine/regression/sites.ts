import { LIMITS } from "../declare/limits.ts";
import type { OpenDraw } from "../rules/forcing.ts";

/** A draw, with a name that outlasts changes to the draws before it: where it is for a cell, it goes by that cell. */
export interface Site {
  readonly draw: OpenDraw;
  readonly key: number;
  /** How many of its spin's draws had the same name and subject. */
  readonly repeat: number;
}

/** For a key: more than the names that a game has, and than the columns or rows of a grid and one for none. */
const NAMES = 1_024;
const SIDES = 16;

/** Names the draws of all the rounds that one shrink plays. */
export class Sites {
  private readonly names = new Map<string, number>();

  /** For one round: gives each of its draws in turn a site of its own. */
  namer(): (draw: OpenDraw) => Site {
    const taken = new Set<number>();
    return (draw) => {
      const { spin, name, subject, index } = draw;
      let repeat = subject ? 0 : index;
      let key = this.keyOf(spin, name, subject, repeat);
      while (taken.has(key)) key = this.keyOf(spin, name, subject, ++repeat);
      taken.add(key);
      return { draw, key, repeat };
    };
  }

  /** A number, as making a text for each draw would take longer than the round does. */
  keyOf(spin: number, name: string, subject: OpenDraw["subject"], repeat: number): number {
    if (!this.names.has(name)) this.names.set(name, this.names.size);
    const turn = (repeat * (LIMITS.spins + 1) + spin) * NAMES + this.names.get(name)!;
    return (turn * SIDES + (subject?.col ?? SIDES - 1)) * SIDES + (subject?.row ?? SIDES - 1);
  }
}
