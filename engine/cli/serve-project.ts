import type { ServerResponse } from "node:http";
import { EDITIONS_PATH } from "../project/edition.ts";
import type { WatchedProject } from "../project/watch.ts";

/** Answers a request for a project's bundle or its editions, and says whether it was one. */
export function serveProject(project: WatchedProject, path: string, response: ServerResponse): boolean {
  if (path === EDITIONS_PATH) {
    response.setHeader("Content-Type", "text/event-stream");
    const told = project.edition$.subscribe((edition) => response.write(`data: ${JSON.stringify(edition)}\n\n`));
    response.on("close", () => told.unsubscribe());
    if (response.req.method === "HEAD") response.end();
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
