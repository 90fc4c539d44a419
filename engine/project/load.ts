// Runs a user's code in Node.
import { messageOf } from "../input/errors.ts";
import { usersGame } from "../log/games.ts";
import { invariantOf, type AnyInvariant } from "../log/invariant.ts";
import { bundle, checkImports, essenceOf, type Bundle } from "./bundle.ts";
import { formatFault, ProjectError } from "./fault.ts";
import { findView } from "./files.ts";
import type { Project } from "./index.ts";
import { Locator } from "./locate.ts";
import { checkLoadingEnds } from "./trial.ts";

/** A bundle's name in a stack, in place of its whole text. */
const SCRIPT = "arcana-project.js";

export async function loadRules(file: string): Promise<Project> {
  const rules = await bundle(file, "node");
  const { value: game, url, locator } = await run(rules, usersGame);
  const view = findView(file);
  return {
    game,
    file,
    rulesUrl: url,
    inputs: [...rules.inputs, ...(view === undefined ? [] : [view])],
    essence: () => essenceOf(rules),
    describeFault: (error) => describeWith(locator, error),
  };
}

export interface LoadedInvariant extends Pick<Project, "inputs" | "essence" | "describeFault"> {
  readonly invariant: AnyInvariant;
  /** A module that any thread can import. */
  readonly url: string;
}

export async function loadInvariant(file: string): Promise<LoadedInvariant> {
  const bundled = await bundle(file, "node");
  const { value: invariant, url, locator } = await run(bundled, invariantOf, "arcana-invariant.js");
  return {
    invariant,
    url,
    inputs: bundled.inputs,
    essence: () => essenceOf(bundled),
    describeFault: (error) => describeWith(locator, error),
  };
}

function describeWith(locator: Locator, error: unknown): string {
  const place = locator.placeOf(error);
  return place ? formatFault({ ...place, message: messageOf(error) }) : messageOf(error);
}

/** Refuses a view that does not load, before it is sent to anyone. */
export async function checkView(file: string): Promise<void> {
  await run(await bundle(file, "node"), (view) => view);
}

/** Imports a bundle, and passes its default export through `check`. */
async function run<Value>(
  { code, sourceMap, exported }: Bundle,
  check: (exported: unknown) => Value,
  script = SCRIPT,
): Promise<{ value: Value; url: string; locator: Locator }> {
  // Any thread can import it, and it leaves nothing on disk.
  const url = `data:text/javascript;base64,${Buffer.from(`${code}\n//# sourceURL=${script}`).toString("base64")}`;
  const locator = new Locator();
  locator.add(script, sourceMap);
  await checkLoadingEnds(url, exported.file);
  const module = (await import(url).catch(async (error: unknown) => {
    const place = locator.placeOf(error);
    if (!place && error instanceof SyntaxError) await checkImports(exported.file);
    throw new ProjectError({ file: exported.file, ...place, message: messageOf(error).replaceAll(url, exported.file) });
  })) as { default: unknown };
  try {
    return { value: check(module.default), url, locator };
  } catch (error) {
    throw new ProjectError({ ...exported, message: `its default export: ${messageOf(error)}` });
  }
}
