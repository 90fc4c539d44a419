import { loadProject, type Project } from "../project/index.ts";
import { noteSource } from "./sources.ts";

/** The command's project, if it has one. No output will then replace the user's code. */
export async function openProject(gameFlag: string | undefined): Promise<Project | undefined> {
  const project = await loadProject(gameFlag);
  project?.inputs.forEach(noteSource);
  return project;
}
