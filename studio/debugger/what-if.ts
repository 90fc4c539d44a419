import { ofType, type AnyForce, type Turn } from "../../engine/events/index.ts";
import { InputError, sameJson } from "../../engine/input/index.ts";
import { playableConfig, Rerun, tableFor, verifyTurn, type AnyLog } from "../../engine/log/index.ts";
import { commandOf, type Draw, type Forces, type Ruleset } from "../../engine/rules/index.ts";

/** Where today's rules give other events, their draws would mislead. */
export type Traced = { readonly draws: readonly Draw[] } | { readonly differsAt: number };

/** The draws of a round, cut out as a log of its own, found by playing it again. */
export function traceRound(game: Ruleset, { header, events }: AnyLog): Traced {
  const mismatch = verifyTurn(tableFor(header, game), events);
  if (mismatch) return { differsAt: mismatch.seq };
  const draws: Draw[] = [];
  tableFor(header, game).run(commandOf(events[0]!)!, (draw) => draws.push(draw));
  return { draws };
}

/** One thing made to go otherwise: a draw's outcome, or the grid that lands. `of` is the draw in words, and `label` the outcome. */
export type Twist =
  | { readonly draw: NonNullable<AnyForce["draws"]>[number]; readonly of?: string; readonly label?: string }
  | { readonly grid: NonNullable<AnyForce["grids"]>[number] };

export function twistInWords(twist: Twist): string {
  if ("grid" in twist) return "a painted grid";
  const { draw, of = draw.name, label = draw.value } = twist;
  return `${of} = ${label}`;
}

export interface Fork extends AnyLog {
  /** For each part of the round's earlier force that no longer fits, why not. */
  readonly dropped: readonly string[];
}

/** A round, cut out as a log of its own, played again with a twist. */
export function forkRound(game: Ruleset, { header, events }: AnyLog, twist: Twist): Fork {
  const [started] = events;
  if (started?.type !== "RoundStarted") throw new InputError("Only a round can be forked.");
  const dropped: string[] = [];
  const bare = { ...header, notes: undefined, overrides: undefined };
  const rerun = new Rerun(bare, game, playableConfig(header, game), ({ fault }) => fault && dropped.push(fault.reason));
  const force = twisted(game.forces, started.force ?? {}, twist);
  const fork: Turn = [...rerun.play([{ ...started, force }])].flat();
  const { draws = [], grids = [] } = ofType(fork, "RoundStarted")[0]!.force ?? {};
  const wanted = "draw" in twist ? twist.draw : twist.grid;
  if (![...draws, ...grids].some((kept) => sameJson(kept, wanted))) {
    throw new InputError(`The rules can't play that. ${dropped.at(-1)}`);
  }
  return { header: rerun.header, events: fork, dropped };
}

function twisted({ paintedOver = [] }: Forces, { grids = [], draws = [], ...own }: AnyForce, twist: Twist): AnyForce {
  if ("grid" in twist) {
    const others = grids.filter(({ spin }) => spin !== twist.grid.spin);
    const kept = Object.entries(own).filter(([field]) => twist.grid.spin > 0 || !paintedOver.includes(field));
    return tidy({ ...Object.fromEntries(kept), grids: [...others, twist.grid], draws });
  }
  const { spin, name, index } = twist.draw;
  const others = draws.filter((draw) => draw.spin !== spin || draw.name !== name || draw.index !== index);
  return tidy({ ...own, grids, draws: [...others, twist.draw] });
}

function tidy({ grids, draws, ...own }: AnyForce): AnyForce {
  return { ...own, ...(grids?.length && { grids }), ...(draws?.length && { draws }) };
}
