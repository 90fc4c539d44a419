import { z } from "zod";
import { recall, remember } from "../storage/preferences.ts";
import { followAddress } from "./address.ts";
import { keepPreferences } from "./preferences.svelte.ts";
import { rerunWhenRulesChange } from "./rules-reload.ts";
import type { Studio } from "./studio.svelte.ts";
import { tour } from "./tour.ts";

const placeSchema = z.object({ id: z.string(), position: z.number() });

/** Opens what the page should start on: what its address asks for, else the replay that was open, else the newest, else the tour. */
export async function openFirst(studio: Studio): Promise<void> {
  keepPreferences(studio);
  await studio.library.start();
  const place = placeSchema.safeParse(recall("place")).data;
  const opened =
    (await followAddress(studio)) ||
    (place && (await studio.desk.openById(place.id, place.position))) ||
    (await studio.desk.openNewest());
  if (!opened) {
    const { replay, position } = tour();
    await studio.desk.add(replay, "A tour of the five tarots", position);
  }
  void studio.library.persistence.askAtNextSave();
  keepPlace(studio);
  rerunWhenRulesChange(studio);
}

function keepPlace(studio: Studio): void {
  const save = (): void => remember("place", { id: studio.desk.file.id, position: studio.now.position });
  const { now } = studio;
  // While it plays, once a turn is often enough.
  const key = $derived(`${studio.desk.file.id} ${now.playing ? now.turnIndex : now.position}`);
  $effect.root(() => {
    $effect(() => {
      void key;
      const timer = setTimeout(save, 100);
      return () => clearTimeout(timer);
    });
  });
  addEventListener("pagehide", save);
}
