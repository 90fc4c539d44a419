import type { Studio } from "../app/studio.svelte.ts";
import { OVERLAYS } from "../viewport/overlays.ts";

/** Switches on just the overlays that a sender had on, if they said. Any that this studio lacks are passed over. */
export function showOverlays({ inspection }: Studio, ids: readonly string[] | undefined): void {
  if (ids) inspection.overlays = OVERLAYS.map(({ id }) => id).filter((id) => ids.includes(id));
}
