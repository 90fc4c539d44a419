import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** A button that is meant to be pressed again and again, such as a step, says so with `data-repeats`. */
const REPEATS = "[data-repeats]";

const buttonOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest("button") : null);

/**
 * Makes a double-click on a button, or Enter held down on it, one press. The rest reaches nothing: by then another
 * row's button, or whatever a dialog covered, may be under the pointer.
 */
export const pressOnce: Attachment<Window> = (window) => {
  let first: Element | null = null;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onmouse(event: MouseEvent): void {
    const button = buttonOf(event);
    if (event.detail <= 1) first = button;
    else if (first && !(button === first && first.matches(REPEATS))) swallow(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter" && event.repeat && buttonOf(event)?.matches(REPEATS) === false) swallow(event);
  }

  const stops = [
    on(window, "mousedown", onmouse, { capture: true }),
    on(window, "click", onmouse, { capture: true }),
    on(window, "keydown", onkeydown, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
};
