import type { Studio } from "./studio.svelte.ts";

/** For a view's state that must outlive the view: it is made when first asked for, and kept. */
export function perStudio<State>(create: (studio: Studio) => State): (studio: Studio) => State {
  const states = new WeakMap<Studio, State>();
  return (studio) => {
    if (!states.has(studio)) states.set(studio, create(studio));
    return states.get(studio)!;
  };
}
