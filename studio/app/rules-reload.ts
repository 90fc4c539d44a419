import type { Studio } from "./studio.svelte.ts";

const FLAG = "arcana.rulesChanged";

/**
 * Under `npm run dev`, saving a rule reloads the page, which comes back to the same replay and playhead.
 * The replay is then rerun on the new rules, beside the recorded one. The event comes from `vite.config.js`.
 */
export function rerunWhenRulesChange(studio: Studio): void {
  if (!import.meta.hot) return;
  import.meta.hot.on("arcana:rules-changed", () => sessionStorage.setItem(FLAG, "yes"));
  if (sessionStorage.getItem(FLAG)) studio.comparison.rerunSavedRules();
  sessionStorage.removeItem(FLAG);
}
