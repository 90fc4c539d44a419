import { readFileSync } from "node:fs";
import type { LoadedInvariant } from "../../project/load.ts";
import { diskFault } from "../io/disk.ts";
import { noteLingering } from "../io/exit.ts";
import { noteSource } from "../io/sources.ts";

export async function loadInvariant(file: string): Promise<LoadedInvariant> {
  try {
    // The bundler would say only that it could not resolve a folder.
    readFileSync(file);
    noteSource(file);
  } catch (error) {
    throw diskFault("read", file, error);
  }
  noteLingering();
  // The bundler is loaded only where there is something to bundle.
  const loaded = await (await import("../../project/load.ts")).loadInvariant(file);
  loaded.inputs.forEach(noteSource);
  return loaded;
}
