import { z } from "zod";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { gameIdOf } from "../../engine/log/index.ts";
import { pagesLine } from "../models/live/live-line.ts";
import { recall, remember } from "../storage/preferences.ts";
import { followAddress, isReload } from "./address.ts";
import { keepPreferences } from "./preferences.svelte.ts";
import { rerunWhenRulesChange } from "./rules-reload.ts";
import type { Studio } from "./studio.svelte.ts";
import { openTour } from "./tour.ts";

const placeSchema = z.object({ id: z.string(), position: z.number() });

/**
 * Opens what the page should start on: what its address asks for, else on a new visit what is live, else the replay that
 * was open, else the newest, else the tour. In a project, a new visit passes over the replays of other games, which share
 * the port's library.
 */
export async function openFirst(studio: Studio): Promise<void> {
  const { desk, library, live, project } = studio;
  keepPreferences(studio);
  await Promise.all([library.start(), project.ready]);
  const line = pagesLine();
  if (line) await live.start(line);
  const place = placeSchema.safeParse(recall("place")).data;
  const last = library.kept.find(({ id }) => id === place?.id);
  const resumes = last && (isReload() || !project.game || gameIdOf(last.header) === project.game.id);
  const opened =
    (await followAddress(studio)) ||
    (!isReload() && (await live.openNewest())) ||
    (resumes && (await desk.openById(last.id, place!.position))) ||
    (await desk.openNewest(project.game));
  if (!opened) await openTour(studio, project.game ?? DEFAULT_GAME);
  // The address may have asked for a list of books, which is no replay.
  if (studio.books.reading) studio.screen.view = "Books";
  tellOfLostBooks(studio);
  void studio.library.persistence.askAtNextSave();
  keepPlace(studio);
  rerunWhenRulesChange(studio);
}

/** A page loses the files that were dropped on it when it is loaded again, and the list of books with them. */
function tellOfLostBooks({ books, notices }: Studio): void {
  if (recall("books") === true && !books.reading) {
    const text = "The list of books closed with the page. Drop its files again to see it.";
    notices.warn(text, undefined, () => !books.reading);
  }
  addEventListener("pagehide", () => remember("books", books.reading !== undefined, "tab"));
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
