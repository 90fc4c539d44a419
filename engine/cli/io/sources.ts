import { fstatSync, statSync, type BigIntStats } from "node:fs";
import { STANDARD } from "./disk.ts";

/** Every file that this command has read, so that it writes over none of them. */
const sources: { readonly name: string; readonly stats: BigIntStats }[] = [];

export function noteSource(name: string): void {
  const stats = name === STANDARD ? fstatSync(0, { bigint: true }) : statSync(name, { bigint: true });
  if (stats.isFile()) sources.push({ name, stats });
}

/** The names under which the command has read this very file, through whatever path or link. */
export function sourcesAt(stats: BigIntStats): string[] {
  return sources.filter((source) => sameFile(source.stats, stats)).map(({ name }) => name);
}

/** A file system that does not number its files gives them all 0. */
export function sameFile(a: BigIntStats, b: BigIntStats): boolean {
  return a.dev === b.dev && a.ino === b.ino && (a.ino !== 0n || (a.size === b.size && a.ctimeNs === b.ctimeNs));
}
