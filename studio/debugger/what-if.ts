import { ROWS } from "../../engine/config/vocabulary.ts";
import type { Force } from "../../engine/events/force.ts";
import type { Turn } from "../../engine/events/turns.ts";
import { formatPosition } from "../../engine/events/wording.ts";
import { InputError } from "../../engine/input/errors.ts";
import { Rerun } from "../../engine/log/rerun.ts";
import type { Log } from "../../engine/log/log.ts";
import { verifyTurn } from "../../engine/log/verify.ts";
import { commandOf } from "../../engine/rules/commands.ts";
import type { Draw } from "../../engine/rules/forcing.ts";
import { Table } from "../../engine/rules/table.ts";
import type { Replay } from "../playback/replay.ts";

/** A round's draws, found by playing it again. Where today's rules give other events, their draws would mislead. */
export function traceRound(replay: Replay, turn: number): { draws: Draw[] } | { differsAt: number } {
  const events = replay.eventsOf(turn);
  const table = (): Table => new Table(replay.header.config, replay.startOf(turn), events[0]!.seq - 1);
  const mismatch = verifyTurn(table(), events);
  if (mismatch) return { differsAt: mismatch.seq };
  const draws: Draw[] = [];
  table().run(commandOf(events[0]!)!, (draw) => draws.push(draw));
  return { draws };
}

/** These give a cell's index in position order, and are never made on a grown grid. */
const CELL_DRAWS = ["fool.cell", "lovers.anchor", "priestess.cell"];

/** A draw's outcome as the rest of the studio would write it. */
export function outcomeText({ name, value }: Pick<Draw, "name" | "value">): string {
  if (name === "tarots.land") return value ? "yes" : "no";
  if (typeof value !== "number" || !CELL_DRAWS.includes(name)) return String(value);
  return formatPosition({ col: Math.floor(value / ROWS), row: value % ROWS });
}

/** One thing made to go otherwise: a draw's outcome, or the grid that lands. */
export type Twist =
  { readonly draw: NonNullable<Force["draws"]>[number] } | { readonly grid: NonNullable<Force["grids"]>[number] };

/** A round, cut out as a log of its own, played again with a twist. Earlier forces that no longer fit are dropped. */
export function forkRound({ header, events }: Log, twist: Twist): Log {
  const [started] = events;
  if (started?.type !== "RoundStarted") throw new InputError("Only a round can be forked.");
  const departures: string[] = [];
  const rerun = new Rerun({ ...header, notes: undefined, overrides: undefined }, header.config, ({ message }) =>
    departures.push(message),
  );
  const fork: Turn = [...rerun.play([{ ...started, force: twisted(started.force ?? {}, twist) }])].flat();
  const kept = JSON.stringify(fork.find((event) => event.type === "RoundStarted")?.force ?? {});
  if (!kept.includes(JSON.stringify("draw" in twist ? twist.draw : twist.grid))) {
    throw new InputError(`The rules can't play that. ${departures.at(-1)?.replace(/^.*no longer fits: /, "") ?? ""}`);
  }
  return { header: rerun.header, events: fork };
}

function twisted({ tarots, grids = [], draws = [] }: Force, twist: Twist): Force {
  if ("grid" in twist) {
    const others = grids.filter(({ spin }) => spin !== twist.grid.spin);
    // A painted paid spin holds its own tarots.
    return tidy({ tarots: twist.grid.spin === 0 ? undefined : tarots, grids: [...others, twist.grid], draws });
  }
  const { spin, name, index } = twist.draw;
  const others = draws.filter((draw) => draw.spin !== spin || draw.name !== name || draw.index !== index);
  return tidy({ tarots, grids, draws: [...others, twist.draw] });
}

function tidy({ tarots, grids, draws }: Force): Force {
  return { ...(tarots && { tarots }), ...(grids?.length && { grids }), ...(draws?.length && { draws }) };
}

/** Whether the round's force overwrites this draw's outcome, so that another would change nothing. */
export function isOverwritten({ spin, name }: Draw, force: Force | undefined): boolean {
  const painted = force?.grids?.some((grid) => grid.spin === spin) ?? false;
  if (name.startsWith("tarots.")) return painted || (spin === 0 && force?.tarots !== undefined);
  return painted && name === "reels.symbol";
}

/** What landed in a spin, before any feature changed it. */
export function landedGrid(spin: Turn): string[][] {
  const rows = spin[0]?.type === "SpinStarted" ? spin[0].rows : 0;
  return spin.flatMap((event) => {
    if (event.type === "TarotLanded") return [new Array<string>(rows).fill(event.tarotType)];
    return event.type === "ReelLanded" ? [[...event.symbols]] : [];
  });
}
