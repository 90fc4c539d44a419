import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { EDITIONS_PATH, SCRIPTS_FOLDER } from "../../project/edition.ts";
import type { WatchedProject } from "../../project/watch.ts";

/** Answers a request for a project's bundle, its editions or its assets, and says whether it was one. */
export async function serveProject(project: WatchedProject, path: string, response: ServerResponse): Promise<boolean> {
  if (path === EDITIONS_PATH) {
    response.setHeader("Content-Type", "text/event-stream");
    const told = project.edition$.subscribe((edition) => response.write(`data: ${JSON.stringify(edition)}\n\n`));
    response.on("close", () => told.unsubscribe());
    if (response.req.method === "HEAD") response.end();
    return true;
  }
  // A page that asks for an earlier listing is about to be told of this one.
  if (path.startsWith(`${SCRIPTS_FOLDER}/listing-`)) {
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(project.folder.listing));
    return true;
  }
  const asset = project.folder.files.get(path);
  const bytes = asset === undefined ? undefined : await readFile(asset).catch(() => undefined);
  if (bytes) {
    // Never as what it is: an SVG or a page that was opened from here would run as the studio.
    response.setHeader("Content-Type", "application/octet-stream").end(bytes);
    return true;
  }
  const text = project.textAt(path);
  if (text === undefined) return false;
  // Its name changes with its text. From the browser's cache, a tab's last good rules outlive this server.
  response.setHeader("Cache-Control", "private, max-age=86400, immutable");
  if (path.endsWith(".map")) response.setHeader("Content-Type", "application/json");
  else response.setHeader("Content-Type", "text/javascript; charset=utf-8").setHeader("SourceMap", `/${path}.map`);
  response.end(text);
  return true;
}
