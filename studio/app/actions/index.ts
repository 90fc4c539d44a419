import type { Studio } from "../studio.svelte.ts";
import type { Action, Group } from "./action.ts";
import { DEBUGGING } from "./debugging.ts";
import { EXPORTS } from "./exports.ts";
import { GAME } from "./game.ts";
import { LIBRARY } from "./library.ts";
import { MATHS } from "./maths.ts";
import { PLAYHEAD } from "./playhead.ts";
import { TIMING } from "./timing.ts";
import { WINDOW } from "./window.ts";

const GROUPS: readonly Group[] = [GAME, PLAYHEAD, DEBUGGING, TIMING, MATHS, EXPORTS, LIBRARY, WINDOW];

/** By name, for the buttons. */
export const ACTIONS = {
  ...GAME.actions,
  ...PLAYHEAD.actions,
  ...DEBUGGING.actions,
  ...TIMING.actions,
  ...MATHS.actions,
  ...EXPORTS.actions,
  ...LIBRARY.actions,
  ...WINDOW.actions,
};

export interface Listed {
  readonly group: string;
  readonly action: Action;
}

function listed({ watchOnly }: Studio, actionsIn: (group: Group) => readonly Action[]): Listed[] {
  return GROUPS.flatMap((group) =>
    actionsIn(group).flatMap((action) => (action.shared || !watchOnly ? [{ group: group.title, action }] : [])),
  );
}

export function actionsOf(studio: Studio): Listed[] {
  return listed(studio, ({ actions, more }) => [...Object.values(actions), ...(more?.(studio) ?? [])]);
}

export function keyedActionsOf(studio: Studio): Listed[] {
  return listed(studio, ({ actions }) => Object.values(actions).filter(({ keys }) => keys));
}
