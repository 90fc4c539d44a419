// What is published of a project. The bundler is loaded only when there is one.
import type { Edition } from "../project/edition.ts";
import { findView } from "../project/files.ts";
import type { Project } from "../project/index.ts";
import type { Published } from "../project/publish.ts";
import { noteSource } from "./sources.ts";

/** A project's view, if it has one, for a page that others will read. */
export async function publishView({ file }: Project): Promise<Published | undefined> {
  const view = findView(file);
  if (view === undefined) return undefined;
  await (await import("../project/load.ts")).checkView(view);
  const published = await (await import("../project/publish.ts")).publish("view", view, { sources: false });
  published.inputs.forEach(noteSource);
  return published;
}

/** A project's rules and view, for a static site. */
export async function publishProject(project: Project): Promise<{ edition: Edition; files: Map<string, string> }> {
  const { filesOf, publish } = await import("../project/publish.ts");
  const rules = await publish("rules", project.file, { sources: false });
  const view = await publishView(project);
  return {
    edition: { rules: rules.script, ...(view && { view: view.script }), watched: false },
    files: new Map([...filesOf(rules), ...(view ? filesOf(view) : [])]),
  };
}
