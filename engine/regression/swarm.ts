// Lopsided chance. In each round, each name of draw takes a habit of its own, so that what needs many draws to agree,
// such as a grid of one symbol, is common. No habit gives an outcome that true chance could not.
import type { OpenDraw } from "../rules/forcing.ts";
import type { RNG } from "../rules/rng.ts";
import type { Policy } from "../rules/steering.ts";
import { plainOutcome, rankedOutcomes } from "./plain.ts";

type Sketch = readonly string[];
type Habit = (draw: OpenDraw, ranked: readonly number[]) => number | undefined;

/** How often a name takes another habit as a spin starts. To fill a meter, every spin must keep the same. */
const FICKLENESS = [0, 0.3];
const WIDEST_RUN = 10;

export function swarm(rng: RNG, sketches: readonly Sketch[]): Policy {
  const habits = new Map<string, Habit>();
  const fickleness = pick(rng, FICKLENESS);
  return (draw) => {
    const { name, index, subject, odds } = draw;
    if (!habits.has(name) || (index === 0 && rng.nextFloat() < fickleness)) {
      habits.set(name, subject?.row === undefined ? anyHabit(rng) : habitOfCells(rng, sketches));
    }
    return habits.get(name)!(draw, rankedOutcomes(odds));
  };
}

/** `RNG.choice` checks its list, which would here take as long as the rounds. */
export function pick<Item>(rng: RNG, items: readonly Item[]): Item {
  return items[Math.floor(rng.nextFloat() * items.length)]!;
}

/** The outcome that is this far, from 0 to 1, through those that a draw has. */
function at(ranked: readonly number[], fraction: number, further = 0): number {
  return ranked[(Math.floor(fraction * ranked.length) + further) % ranked.length]!;
}

function anyHabit(rng: RNG): Habit {
  const [first, second] = [rng.nextFloat(), rng.nextFloat()];
  const share = pick(rng, [0.3, 0.5, 0.8]);
  return pick<Habit>(rng, [
    () => undefined,
    (_, ranked) => at(ranked, rng.nextFloat()),
    (_, ranked) => at(ranked, first),
    (_, ranked) => at(ranked, first),
    (_, ranked) => (rng.nextFloat() < share ? at(ranked, first) : undefined),
    (_, ranked) => at(ranked, rng.nextFloat() < share ? first : second),
  ]);
}

function habitOfCells(rng: RNG, sketches: readonly Sketch[]): Habit {
  const favourite = rng.nextFloat();
  const run = rng.nextInt(1, WIDEST_RUN);
  const inRun: Habit = (draw, ranked) => {
    const symbol = at(ranked, favourite);
    return draw.subject && draw.subject.col < run && draw.subject.row === 0 ? symbol : plainBut([symbol], draw, ranked);
  };
  const striped: Habit = ({ subject }, ranked) => at(ranked, favourite, subject?.row);
  const sketched = sketches.length > 0 ? [following(pick(rng, sketches), rng)] : [];
  return pick(rng, [anyHabit(rng), anyHabit(rng), inRun, inRun, striped, ...sketched]);
}

function following(sketch: Sketch, rng: RNG): Habit {
  const letters = new Map([...new Set(sketch.join("").replaceAll(".", ""))].map((letter) => [letter, rng.nextFloat()]));
  const fractions = [...letters.values()];
  return (draw, ranked) => {
    const own = letters.get(sketch[draw.subject?.row ?? -1]?.[draw.subject!.col] ?? "");
    if (own !== undefined) return at(ranked, own);
    const taken = fractions.map((fraction) => at(ranked, fraction));
    return plainBut(taken, draw, ranked);
  };
}

function plainBut(taken: readonly number[], draw: OpenDraw, ranked: readonly number[]): number {
  const rest = ranked.filter((outcome) => !taken.includes(outcome));
  return plainOutcome(draw, rest.length > 0 ? rest : ranked);
}
