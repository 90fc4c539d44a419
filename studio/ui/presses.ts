import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** A button that is meant to be pressed again and again, such as a step, says so with `data-repeats`. */
const REPEATS = "[data-repeats]";

/** What systems take for a double-click by default. A `pointerdown` does not say which click it is. */
const DOUBLE_CLICK = { ms: 500, pixels: 4 };

const buttonOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest("button") : null);

/**
 * Makes a double-click on a button, or Enter held down on it, one press. The rest reaches nothing: by then another
 * row's button, or whatever a dialog covered, may be under the pointer.
 */
export const pressOnce: Attachment<Window> = (window) => {
  let first: Element | null = null;
  let firstPress: MouseEvent;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onmouse(event: MouseEvent): void {
    const button = buttonOf(event);
    if (event.detail <= 1) [first, firstPress] = [button, event];
    else if (first && !(button === first && first.matches(REPEATS))) swallow(event);
  }

  /** Where the first click took its button away, what is there now may act on these, as the timeline does. */
  function onpointerdown(event: PointerEvent): void {
    if (first?.isConnected !== false || event.timeStamp - firstPress.timeStamp > DOUBLE_CLICK.ms) return;
    if (Math.hypot(event.x - firstPress.x, event.y - firstPress.y) <= DOUBLE_CLICK.pixels) event.stopPropagation();
  }

  function ondblclick(event: MouseEvent): void {
    if (first?.isConnected === false) swallow(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter" && event.repeat && buttonOf(event)?.matches(REPEATS) === false) swallow(event);
  }

  const stops = [
    on(window, "mousedown", onmouse, { capture: true }),
    on(window, "click", onmouse, { capture: true }),
    on(window, "pointerdown", onpointerdown, { capture: true }),
    on(window, "dblclick", ondblclick, { capture: true }),
    on(window, "keydown", onkeydown, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
};
