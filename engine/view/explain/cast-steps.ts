import { ofType, type Turn } from "../../events/turns.ts";
import type { KnownEvent } from "../../events/types.ts";
import { formatFactor, formatNumber } from "../../events/wording.ts";
import type { Joker } from "../../wand/jokers.ts";

type SpellCast = KnownEvent<"SpellCast">;
type JokerTriggered = KnownEvent<"JokerTriggered">;

interface CastStep {
  /** The event that holds its term. */
  readonly seq: number;
  readonly label: string;
  readonly term: string;
  /** The amount so far, unrounded, to be shown. The last step's is the log's own result. */
  readonly total: number;
}

/** The turn's last cast up to a position. */
export function castAt(turn: Turn, seq: number): SpellCast | undefined {
  return ofType(turn, "SpellCast").findLast((cast) => cast.seq <= seq);
}

function triggersOf(turn: Turn, cast: SpellCast): JokerTriggered[] {
  return ofType(turn, "JokerTriggered").filter(({ cause }) => cause === cast.seq);
}

/** A cast's recorded terms in the order of its formula: flat bonuses, multipliers, then repeats. */
export function castSteps(turn: Turn, cast: SpellCast, jokers: readonly Joker[]): CastStep[] {
  const triggers = triggersOf(turn, cast);
  const nameOf = ({ joker }: JokerTriggered): string => jokers.find(({ id }) => id === joker)?.name ?? joker;
  const steps: CastStep[] = [{ seq: cast.seq, label: "Base", term: formatNumber(cast.base), total: cast.base }];
  const total = (): number => steps.at(-1)!.total;
  const multiply = (seq: number, label: string, percent: number): void => {
    if (percent !== 100) steps.push({ seq, label, term: formatFactor(percent), total: (total() * percent) / 100 });
  };

  for (const trigger of triggers) {
    const { flat } = trigger.effect;
    if (flat === 0) continue;
    steps.push({ seq: trigger.seq, label: nameOf(trigger), term: `+${formatNumber(flat)}`, total: total() + flat });
  }
  multiply(cast.seq, "Feature", cast.damageMultiplier * 100);
  multiply(cast.seq, `Deck: ${[...new Set(cast.bonuses.map(({ tag }) => tag))].join(", ")}`, cast.deckPercent);
  for (const trigger of triggers) multiply(trigger.seq, nameOf(trigger), trigger.effect.percent);

  const repeaters = triggers.filter(({ effect }) => effect.repeats > 0);
  const casts = repeaters.reduce((sum, { effect }) => sum + effect.repeats, 1);
  multiply(repeaters.at(-1)?.seq ?? cast.seq, `Repeats: ${repeaters.map(nameOf).join(", ")}`, casts * 100);

  const settled = ofType(turn, "SpinSettled").find(({ seq }) => seq > cast.seq);
  return [
    ...steps,
    { seq: settled?.seq ?? cast.seq, label: "Win", term: `= ${formatNumber(cast.result)}`, total: cast.result },
  ];
}
