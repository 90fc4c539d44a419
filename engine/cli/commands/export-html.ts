import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { gameIdOf, vocabularyOf } from "../../log/games.ts";
import { stemOf, type AnyLog } from "../../log/log.ts";
import { viewerPage } from "../../log/viewer-page.ts";
import { logLines } from "../../log/write.ts";
import { sheetOf } from "../../timeline/retime.ts";
import { nameOf } from "../io/input.ts";
import type { LoadedGame } from "../load/game.ts";
import { checkPosition } from "../load/log.ts";
import { builtPage } from "../site/pages.ts";
import { carriedAssets } from "../site/project-folder.ts";
import { viewScriptOf } from "../site/project-scripts.ts";

/** One HTML file that shows the log offline, with the project's view and assets if the log is of its game. */
export async function exportHtml(
  log: AnyLog,
  { at }: { readonly at?: number },
  file: string,
  { project }: LoadedGame,
): Promise<string[]> {
  checkPosition(file, at, log.events.length);
  const viewer = builtPage("viewer.html");
  const own = project?.game.id === gameIdOf(log.header) ? project : undefined;
  const view = own && (await viewScriptOf(own));
  const vocabulary = vocabularyOf(log.header, own?.game);
  const assets = own && carriedAssets(own, sheetOf(log.header, vocabulary), vocabulary);
  const gzipped = await buffer(Readable.from(logLines(log)).compose(createGzip()));
  const shown = { name: stemOf(basename(nameOf(file))), at: at ?? log.header.at ?? 0, assets };
  return viewerPage(viewer, shown, gzipped, view && { code: view.code, hash: view.script.hash });
}
