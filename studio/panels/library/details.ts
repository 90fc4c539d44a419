import { counted } from "../../../engine/events/index.ts";
import { gameIdOf } from "../../../engine/log/index.ts";
import type { ReplayRecord } from "../../storage/database.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What tells a replay from the others in a list. It names the game where they are of several. */
export function detailsOf({ header, rounds, events, updatedAt }: ReplayRecord, among: readonly ReplayRecord[]): string {
  const game = among.some((other) => gameIdOf(other.header) !== gameIdOf(header)) ? [gameIdOf(header)] : [];
  // A game's only preset is named after it.
  const names = new Set([...game, header.config.name]);
  return [...names, counted(rounds, "round"), counted(events, "event"), WHEN.format(updatedAt)].join(" · ");
}
