import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { stemOf, type Log } from "../log/log.ts";
import { viewerPage } from "../log/viewer-page.ts";
import { logLines } from "../log/write.ts";
import { checkPosition, nameOf } from "./input.ts";
import { builtPage } from "./site.ts";

/** One HTML file that shows the log offline. */
export async function exportHtml(log: Log, { at }: { readonly at?: number }, file: string): Promise<string[]> {
  checkPosition(file, at, log.events.length);
  const viewer = builtPage("viewer.html");
  const gzipped = await buffer(Readable.from(logLines(log)).compose(createGzip()));
  return viewerPage(viewer, { name: stemOf(basename(nameOf(file))), at: at ?? log.header.at ?? 0 }, gzipped);
}
