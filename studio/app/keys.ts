import { on } from "svelte/events";
import { perform } from "./actions/action.ts";
import { ACTIONS, keyedActionsOf } from "./actions/index.ts";
import type { Studio } from "./studio.svelte.ts";

export const TYPED_IN = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
const TAKES_SPACE = "button, summary, a, input:not([type=range])";

/** Runs the actions that have keys, until the function that it returns is called. */
export function listenToKeys(studio: Studio): () => void {
  // Not by `:focus-visible`, which any key turns on.
  let clicked = false;
  const stops = [
    on(window, "pointerdown", () => (clicked = true), { capture: true }),
    on(window, "keydown", (event) => {
      if (event.key === "Tab") clicked = false;
      const key = keyOf(event);
      const opensPalette = ACTIONS.palette.keys.includes(key) && !event.defaultPrevented;
      if (opensPalette || !isForTheFocus(event, clicked)) runKey(studio, key, event);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Many keyboards need Option, or AltGr, which comes as Ctrl with Alt, to type a sign such as `[`. */
function keyOf({ key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (altKey) return !metaKey && /^\p{P}$/u.test(key) ? key : `Alt+${key}`;
  // Under Cmd a letter stays small with Shift, and under Ctrl it follows Caps Lock.
  return ctrlKey || metaKey ? `Mod+${shiftKey ? key.toUpperCase() : key.toLowerCase()}` : key;
}

/** A control that was only clicked gives up the keys that work it: the hand that clicked it is on the pointer. */
function isForTheFocus({ key, target, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent, clicked: boolean): boolean {
  const focused = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  // Not by the target: the focus leaves a dialog when the control that had it is removed or disabled.
  if (defaultPrevented || focused(TYPED_IN) || document.querySelector("dialog:modal")) return true;
  if (ctrlKey || metaKey) return false;
  if ((key === "Escape" || key === " ") && document.querySelector(":popover-open")) return true;
  if (key.startsWith("Arrow") && focused("select, input[type=radio]")) return true;
  return !clicked && (focused("select") || (key === " " && focused(TAKES_SPACE)));
}

function runKey(studio: Studio, key: string, event: KeyboardEvent): void {
  const action = keyedActionsOf(studio)
    .map((listed) => listed.action)
    .find(({ keys, views }) => keys!.includes(key) && (views?.includes(studio.screen.view) ?? true));
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || action.repeats) perform(studio, action);
}
