import { phase, swell } from "../scene/curves.ts";
import type { Scene } from "../scene/scene.ts";
import { caption } from "./plain.ts";
import type { EffectPlayer, Shot } from "./shot.ts";

/** The meters that the event sets run to their new values, and glow. */
export const meter: EffectPlayer = (scene, shot) => {
  caption(scene, shot);
  rewindGauges(scene, shot);
  pulseReadouts(scene, shot);
  const names = namesSetBy(shot);
  for (const gauge of scene.gauges) if (names.length === 0 || names.includes(gauge.name)) gauge.glow = swell(shot.t);
};

/** Of the marks, meters and values that the event writes. Null stands for the spins that are left. */
export function namesSetBy({ event, palette }: Shot): (string | null)[] {
  const { does } = palette.vocabulary.kindOf(event);
  return does.flatMap((one) => ("of" in one ? [one.of.name] : one.op === "spinsLeft" ? [null] : []));
}

export function pulseReadouts({ readouts }: Scene, shot: Shot): void {
  const names = namesSetBy(shot);
  for (const readout of readouts) {
    if (names.some((name) => name === readout.name)) readout.scale *= 1 + 0.4 * swell(shot.t);
  }
}

/** Takes each gauge back by the part of the event's change that is still to come. */
export function rewindGauges({ gauges }: Scene, { before, after, atRest, t }: Shot): void {
  const toCome = 1 - phase(t);
  if (gauges.length === 0 || toCome === 0) return;
  const [earlier, later] = [atRest(before).gauges, atRest(after).gauges];
  for (const gauge of gauges) {
    const from = earlier.find(({ name }) => name === gauge.name) ?? { value: 0, filled: 0, goal: null };
    const to = later.find(({ name }) => name === gauge.name);
    if (!to) continue;
    const value = gauge.value + (from.value * toCome - to.value * toCome);
    if (Number.isFinite(value)) gauge.value = Number.isInteger(gauge.value) ? Math.round(value) || 0 : value;
    if (gauge.goal === null || gauge.goal <= 0 || to.goal === null) {
      gauge.filled += (from.filled - to.filled) * toCome;
      continue;
    }
    // A goal that changes runs too, so that the tube is always as full as its figures say.
    const goal = gauge.goal + ((from.goal ?? to.goal) - to.goal) * toCome;
    if (!(goal > 0 && Number.isFinite(goal + value))) continue;
    gauge.goal = Number.isInteger(gauge.goal) ? Math.round(goal) : goal;
    gauge.filled = phase(value, 0, goal);
  }
}
