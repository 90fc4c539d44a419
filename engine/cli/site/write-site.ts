import { existsSync, readdirSync, statSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { SCRIPTS_FOLDER } from "../../project/edition.ts";
import type { Project } from "../../project/index.ts";
import { checkDestination, checkFolder } from "../io/destination.ts";
import { diskFault } from "../io/disk.ts";
import { warn } from "../io/exit.ts";
import { writeOutput } from "../io/output.ts";
import { STUDIO_FOLDER, studioPage } from "./pages.ts";
import { scriptsOf } from "./project-scripts.ts";
import type { ServedLog } from "./server.ts";

interface Contents {
  readonly fragment: string | undefined;
  readonly log: ServedLog | undefined;
  readonly project: Project | undefined;
}

const SCRIPT_NAME = /^((rules|view)-[\da-f]{16}\.js(\.map)?|(asset|listing)-[\da-f]{16})$/;

/** The page comes last, so that a site is never seen without its files. */
export async function writeSite(folder: string, { fragment, log, project }: Contents): Promise<void> {
  const { edition, files = new Map<string, string>() } = project ? await scriptsOf(project) : {};
  const page = studioPage(fragment, edition);
  checkFolder(folder);
  try {
    for (const name of readdirSync(STUDIO_FOLDER, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(STUDIO_FOLDER, name)).isFile()) checkDestination(join(folder, name));
    }
    await cp(STUDIO_FOLDER, folder, { recursive: true, filter: (source) => basename(source) !== "index.html" });
    for (const [path, content] of files) await writeOutput(join(folder, path), [content]);
    // A site may be written again from the log that it holds, which gets its own bytes back.
    if (log) await writeOutput(join(folder, log.path), log.pieces, () => true);
    if (log?.rerun) await writeOutput(join(folder, log.rerun.path), log.rerun.json);
    await writeOutput(join(folder, "index.html"), page);
    await removeEarlierScripts(folder, files);
  } catch (error) {
    throw diskFault("write", folder, error);
  }
  const rules = project ? `, with the rules of ${project.file} for anyone to read` : "";
  warn(`wrote the studio to ${folder}${rules}. Any static host can serve it, under any path.`);
}

/** Or a site would go on publishing rules or assets that its owner has withdrawn. */
async function removeEarlierScripts(folder: string, files: ReadonlyMap<string, unknown>): Promise<void> {
  const scripts = join(folder, SCRIPTS_FOLDER);
  if (!existsSync(scripts) || !statSync(scripts).isDirectory()) return;
  for (const name of readdirSync(scripts)) {
    if (SCRIPT_NAME.test(name) && !files.has(`${SCRIPTS_FOLDER}/${name}`)) await rm(join(scripts, name));
  }
}
