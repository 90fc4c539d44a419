import type { Ruleset } from "../rules/ruleset.ts";
import { findRules } from "./files.ts";

/** A user's game, loaded from their files. */
export interface Project {
  readonly game: Ruleset;
  /** The file whose default export it is. */
  readonly file: string;
  /** A module that any thread can import. Its default export goes through `usersGame`. */
  readonly rulesUrl: string;
  /** The user's files, which no output may replace. */
  readonly inputs: readonly string[];
  /** Its code, as a text that is the same wherever the project and Arcana are checked out. */
  essence(): Promise<string>;
  /** An error's message, after the user's file and line if its stack leads to one. It may come from another thread. */
  describeFault(error: unknown): string;
}

/** The project that `--game` names, or else the one in the current folder, if there is one. */
export async function loadProject(gameFlag?: string, beforeRunning?: () => void): Promise<Project | undefined> {
  const file = findRules(gameFlag);
  if (file === undefined) return undefined;
  beforeRunning?.();
  // The bundler is loaded only where there is something to bundle.
  return (await import("./load.ts")).loadRules(file);
}
