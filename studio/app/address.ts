import { parseFragment } from "../../engine/log/index.ts";
import type { Studio } from "./studio.svelte.ts";

/** Opens the replay that the page's address asks for, now and whenever it changes. Resolves to whether it did now. */
export function followAddress(studio: Studio): Promise<boolean> {
  addEventListener("hashchange", () => void open(studio, location.hash));
  return open(studio, location.hash || offeredFragment());
}

/** `arcana studio FILE` writes its log into the page, so that the bare address opens it too. A reload does not. */
function offeredFragment(): string {
  const offer = document.querySelector<HTMLMetaElement>('meta[name="arcana-fragment"]');
  return isReload() ? "" : (offer?.content ?? "");
}

/** Coming back through the browser's history counts as one. */
export function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type !== "navigate";
}

async function open(studio: Studio, fragment: string): Promise<boolean> {
  const opened = await studio.importer.openFragment(parseFragment(fragment));
  // Once the library has it, a reload is to find what the user has made of it since.
  if (opened && studio.desk.file.status === "saved" && location.hash === fragment) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return opened;
}
