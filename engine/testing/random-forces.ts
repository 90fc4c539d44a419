// Forces that change a round which has been played, as someone would in the studio.
import { castDraft } from "immer";
import type { AnyForce } from "../events/force.ts";
import { ofType } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import type { RNG } from "../rules/rng.ts";
import { applyEvent } from "../state/evolve.ts";
import { initialState, type State } from "../state/state.ts";
import type { Played } from "./prover.ts";

/** One of its draws, to any outcome. The name is picked first, so that the reels' many draws crowd out no other. */
export function withForcedDraw({ command, draws }: Played, rng: RNG): AnyForce | undefined {
  const open = draws.filter(({ overwritten }) => !overwritten);
  if (open.length === 0) return undefined;
  const name = rng.choice([...new Set(open.map((draw) => draw.name))]);
  const { spin, index, odds } = rng.choice(open.filter((draw) => draw.name === name));
  const { value } = rng.choice(odds.filter(({ weight }) => weight > 0));
  return { ...command.force, draws: [{ spin, name, index, value }] };
}

/** One of its landings, painted over with a few of the symbols that landed, so that wins and triggers are common. */
export function withPaintedGrid({ command, events }: Played, vocabulary: Vocabulary, rng: RNG): AnyForce | undefined {
  const landed = [...new Set(ofType(events, "ReelLanded").flatMap(({ symbols }) => symbols))];
  const landings = landingsOf(events, vocabulary);
  if (landed.length === 0 || landings.length === 0) return undefined;
  const { spin, grid } = rng.choice(landings);
  const paints = [rng.choice(landed), rng.choice(landed)];
  const painted = grid.map((column) =>
    column.map((cell) =>
      cell && (cell.held || cell.tall || rng.nextFloat() < 0.5) ? cell.symbolId : rng.choice(paints),
    ),
  );
  return { ...command.force, grids: [{ spin, grid: painted }] };
}

function landingsOf(events: Played["events"], vocabulary: Vocabulary): { spin: number; grid: State["grid"] }[] {
  const state = castDraft(initialState({ balance: 0 }, vocabulary));
  const bySpin = new Map<number, State["grid"]>();
  for (const event of events) {
    applyEvent(state, event, vocabulary);
    const isFull = vocabulary.kindOf(event).lands && !state.grid.some((column) => column.includes(null));
    if (isFull && !bySpin.has(state.spin!.spin)) bySpin.set(state.spin!.spin, structuredClone(state.grid));
  }
  return [...bySpin].map(([spin, grid]) => ({ spin, grid }));
}
