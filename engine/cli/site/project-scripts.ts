// A project's scripts, for a page that others will read. The bundler is loaded only when there is one.
import type { Edition } from "../../project/edition.ts";
import { findView } from "../../project/files.ts";
import type { Project } from "../../project/index.ts";
import type { PageScript } from "../../project/scripts.ts";
import { noteSource } from "../io/sources.ts";
import { publishFolder } from "./project-folder.ts";

/** A project's rules, for a page that others will read. */
export async function rulesScriptOf({ file }: Project): Promise<PageScript> {
  return (await import("../../project/scripts.ts")).pageScriptOf("rules", file, { sources: false });
}

/** A project's view, if it has one, for a page that others will read. */
export async function viewScriptOf({ file }: Project): Promise<PageScript | undefined> {
  const view = findView(file);
  if (view === undefined) return undefined;
  await (await import("../../project/load.ts")).checkView(view);
  const built = await (await import("../../project/scripts.ts")).pageScriptOf("view", view, { sources: false });
  built.inputs.forEach(noteSource);
  return built;
}

/** A project's rules, view, assets and cue sheets, for a static site. */
export async function scriptsOf(
  project: Project,
): Promise<{ edition: Edition; files: Map<string, string | Uint8Array> }> {
  const { filesOf } = await import("../../project/scripts.ts");
  const rules = await rulesScriptOf(project);
  const view = await viewScriptOf(project);
  const folder = publishFolder(project);
  return {
    edition: { rules: rules.script, ...(view && { view: view.script }), listing: folder.url, watched: false },
    files: new Map([...filesOf(rules), ...(view ? filesOf(view) : []), ...folder.files]),
  };
}
