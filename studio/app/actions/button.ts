import type { HTMLButtonAttributes } from "svelte/elements";
import { nameOfKey } from "../../ui/key-names.ts";
import type { Studio } from "../studio.svelte.ts";
import { perform, type Action } from "./action.ts";
import { ACTIONS } from "./index.ts";

/** What to spread on a button for it to do an action, show its state, and tell its key. */
export function does(studio: Studio, id: keyof typeof ACTIONS): HTMLButtonAttributes {
  const action: Action = ACTIONS[id];
  const obstacle = action.obstacle?.(studio);
  const key = action.keys?.[0];
  return {
    title: obstacle ?? (key ? `${action.name} (${nameOfKey(key)})` : action.name),
    disabled: obstacle !== undefined,
    "aria-pressed": action.isOn?.(studio),
    onclick: () => perform(studio, action),
  };
}
