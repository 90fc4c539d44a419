import { createGame, extendConfig, presets, type ArcanaEvent, type ConfigPart, type Force } from "arcana-engine";
import "arcana-engine/testing";

export { ofType } from "../../engine/events/turns.ts";

interface Setup extends Force {
  /** Laid over the `lines` preset. */
  config?: ConfigPart;
  seed?: number;
  round?: number;
  betPerLine?: number;
}

/** One round of a new game. Beside the setup's own keys, it takes a force's. */
export function playRound({ config = {}, seed = 1, round = 1, betPerLine, ...force }: Setup = {}) {
  const game = createGame({ config: extendConfig(presets.lines, config), seed, round });
  return game.playRound({ betPerLine, force: Object.keys(force).length > 0 ? force : undefined });
}

/** A grid as it looks, a row to a line, turned into grid[col][row]. */
function grid(text: string): string[][] {
  const rows = text
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  return rows[0]!.map((_, col) => rows.map((row) => row[col]!));
}

export const lands = (text: string, spin = 0) => [{ spin, grid: grid(text) }];
export const tarot = (name: string, ...columns: number[]) => [{ tarotType: `T_${name}`, columns }];

/** Forces a spin's first draws of one name. */
export const rolls = (spin: number, name: string, ...values: (number | string)[]) =>
  values.map((value, index) => ({ spin, name, index, value }));

/** `cells("0,0 1,2")` */
export const cells = (text: string) =>
  text.split(" ").map((cell) => ({ col: Number(cell.split(",")[0]), row: Number(cell.split(",")[1]) }));

/** Each spin's events, from its SpinStarted to its SpinSettled. */
export function spinsOf(events: readonly ArcanaEvent[]): ArcanaEvent[][] {
  return events.flatMap((event, first) => {
    if (event.type !== "SpinStarted") return [];
    const last = events.findIndex(({ type }, at) => at > first && type === "SpinSettled");
    return [events.slice(first, last + 1)];
  });
}

export const only = (events: readonly ArcanaEvent[], ...types: ArcanaEvent["type"][]) =>
  events.filter(({ type }) => types.includes(type));

export const PREMIUMS = ["SKULLCROSS", "DICE", "KING", "ANGEL"];

/** No win, and no two equal symbols touch. */
export const QUIET = `
  COIN  SWORD DICE       COIN SWORD
  CUP   RING  KING       CUP  RING
  KEY   FLEUR SKULLCROSS KEY  FLEUR`;
