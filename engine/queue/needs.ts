// Code never travels. A run says which code it needs, and a worker plays only if its own copy is the same.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { builtInGame } from "../games/built-in.ts";
import { quote } from "../input/errors.ts";
import { ENGINE } from "../log/format.ts";
import type { Project } from "../project/index.ts";
import type { LoadedInvariant } from "../project/load.ts";
import type { Ruleset } from "../rules/ruleset.ts";

const word = z.string().max(200);

/** Workers of every version read this, to say why they cannot play. So its fields stay. */
export const needsSchema = z.object({
  engine: word,
  /** This and the two last are fingerprints. A built-in game's rules are part of the build. */
  build: word,
  game: word,
  rules: word.optional(),
  invariant: word.optional(),
});

export type Needs = z.output<typeof needsSchema>;

/** The code on this machine. */
export interface Code {
  readonly build: string;
  readonly project?: { readonly game: Ruleset; readonly url: string; readonly fingerprint: string } | undefined;
  readonly invariant?: { readonly url: string; readonly fingerprint: string } | undefined;
}

export async function codeOf(project: Project | undefined, invariant: LoadedInvariant | undefined): Promise<Code> {
  return {
    build: digest(engineFiles()),
    project: project && { game: project.game, url: project.rulesUrl, fingerprint: digest(await project.essence()) },
    invariant: invariant && { url: invariant.url, fingerprint: digest(await invariant.essence()) },
  };
}

export function needsOf({ build, project, invariant }: Code, game: Ruleset): Needs {
  const rules = builtInGame(game.id) ? undefined : project?.fingerprint;
  return { engine: ENGINE, build, game: game.id, rules, invariant: invariant?.fingerprint };
}

/** Why a worker with this code cannot play, in words for both sides. */
export function lackOf({ build, project, invariant }: Code, needs: Needs): string | undefined {
  if (needs.engine !== ENGINE) return `it has Arcana ${ENGINE}, and the leader ${needs.engine}.`;
  if (needs.build !== build) return `its build of Arcana ${ENGINE} differs from the leader's.`;
  const game = quote(needs.game);
  if (!builtInGame(needs.game)) {
    if (project?.game.id !== needs.game) return `it does not have ${game}. Start it in that project, or with --game.`;
    if (project.fingerprint !== needs.rules) {
      return `its rules of ${game} differ from the leader's. Give it the same files, and start it again.`;
    }
  }
  if (needs.invariant === undefined || needs.invariant === invariant?.fingerprint) return undefined;
  return invariant ? "its invariant differs from the leader's." : "it has no invariant. Start it with --invariant.";
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}

/** The text of each of the engine's modules. Two checkouts can share a version's number and not its rules. */
function engineFiles(): string[] {
  const folder = fileURLToPath(new URL("..", import.meta.url));
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => extname(file) === extname(import.meta.url))
    .map((file) => file.replaceAll(sep, "/"))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n"));
}
