import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { findGame, gameIdOf } from "../log/games.ts";
import { stemOf, type AnyLog } from "../log/log.ts";
import { viewerPage, type ViewScript } from "../log/viewer-page.ts";
import { logLines } from "../log/write.ts";
import { checkPosition, nameOf } from "./input.ts";
import { openProject, publishView } from "./project.ts";
import { builtPage } from "./site.ts";

interface HtmlFlags {
  readonly at?: number;
  readonly game?: string;
}

/** One HTML file that shows the log offline. */
export async function exportHtml(log: AnyLog, { at, game }: HtmlFlags, file: string): Promise<string[]> {
  checkPosition(file, at, log.events.length);
  const viewer = builtPage("viewer.html");
  const view = await viewOf(log, game);
  const gzipped = await buffer(Readable.from(logLines(log)).compose(createGzip()));
  return viewerPage(viewer, { name: stemOf(basename(nameOf(file))), at: at ?? log.header.at ?? 0 }, gzipped, view);
}

async function viewOf({ header }: AnyLog, gameFlag: string | undefined): Promise<ViewScript | undefined> {
  // A built-in game's log is not held up by a fault in the project that the command is run in.
  const project = findGame(header) && gameFlag === undefined ? undefined : await openProject(gameFlag);
  const view = project?.game.id === gameIdOf(header) ? await publishView(project) : undefined;
  return view && { code: view.code, hash: view.script.hash };
}
