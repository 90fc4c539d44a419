// A config may keep reel strips under `strips`, as one set or as several by name. The tools then show its reels spin.
import type { AnyConfig } from "./config.ts";

interface Strip {
  /** Of its set, where the config has several, such as "base". */
  readonly set: string | undefined;
  readonly symbols: readonly string[];
}

/** What a ReelLanded says. */
interface Landing {
  readonly col: number;
  readonly symbols: readonly string[];
  readonly stop?: number | undefined;
}

/** A column's strip in each set. */
export function stripsOn(config: AnyConfig, col: number): Strip[] {
  const { strips } = config as { strips?: unknown };
  const sets: [string | undefined, unknown][] = Array.isArray(strips)
    ? [[undefined, strips]]
    : Object.entries(strips ?? {});
  return sets.flatMap(([set, reels]) => {
    const symbols: unknown = Array.isArray(reels) && reels[col];
    return Array.isArray(symbols) && typeof symbols[0] === "string" ? [{ set, symbols }] : [];
  });
}

/** A strip wraps round, both ways. */
export function placeOn({ symbols: { length } }: Strip, place: number): number {
  return ((place % length) + length) % length;
}

/** The strip that shows what landed. Of several, the paid spin has the first, and any other spin the last. */
export function stripOf(config: AnyConfig, { col, symbols, stop }: Landing, isPaid: boolean): Strip | undefined {
  if (stop === undefined) return undefined;
  const shows = (strip: Strip): boolean =>
    stop < strip.symbols.length && symbols.every((id, row) => id === strip.symbols[placeOn(strip, stop + row)]);
  return stripsOn(config, col)
    .filter(shows)
    .at(isPaid ? 0 : -1);
}
