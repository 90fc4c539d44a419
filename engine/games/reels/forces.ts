import type { Feature } from "../../define/index.ts";
import { featureForces, type ForceControl, type Forces } from "../../define/raw.ts";
import { STRIP_FORCE_FIELDS, type StripForce } from "../../kit/index.ts";
import type { ReelsConfig } from "./config.ts";
import { canAward, scatterChances } from "./exact.ts";
import { freeSpins } from "./rule.ts";

const SCATTERS = /^scatters?\s*[:=]\s*(\d+)$/i;
/** A reel with nothing or `-` between its commas is left to chance. */
const STOPS = /^stops?\s*[:=]\s*((?:\d+|-)?(?:\s*,\s*(?:\d+|-)?)*)$/i;

/** The forces of a reel game with these features. */
export function forcesWith(features: readonly Feature[]): Forces {
  const byFeature = featureForces(features);
  const ableIn = (config: ReelsConfig): Forces =>
    featureForces(features.filter(({ id }) => id !== freeSpins.id || canAward(config)));
  return {
    fields: { ...STRIP_FORCE_FIELDS, ...byFeature.fields },
    ofFeatures: (config: ReelsConfig) => ableIn(config).ofFeatures(config),
    controls: (config: ReelsConfig) => [
      ...ableIn(config).controls(config),
      ...scatterControls(config),
      stopsControl(config),
    ],
    shorthand: {
      hint: "scatters:3, stops:4,-,17 or a feature, as in FREE_SPINS",
      read: (text) => readShorthand(text) ?? byFeature.shorthand!.read(text),
      write: writeShorthand,
    },
  };
}

function forceOfStops(numbers: readonly (number | null)[]): StripForce {
  return { stops: numbers.flatMap((stop, col) => (stop === null ? [] : [{ col, stop }])) };
}

function stopsControl({ strips }: ReelsConfig): ForceControl {
  const slots = strips.base.map(({ length }, col) => ({ label: `Stop of column ${col}`, min: 0, max: length - 1 }));
  return { kind: "numbers", label: "Stops", slots, force: forceOfStops };
}

function scatterControls(config: ReelsConfig): ForceControl[] {
  const max = scatterChances(config, config.strips.base).findLastIndex((chance) => chance > 0);
  const slots = [{ label: "Scatters", min: 0, max }];
  return max > 0 ? [{ kind: "numbers", label: "Scatters", slots, force: ([scatters]) => ({ scatters }) }] : [];
}

function readShorthand(text: string): StripForce | undefined {
  const scatters = SCATTERS.exec(text)?.[1];
  if (scatters !== undefined) return { scatters: Number(scatters) };
  const stops = STOPS.exec(text)?.[1];
  if (stops === undefined || !/\d/.test(stops)) return undefined;
  return forceOfStops(stops.split(",").map((word) => (/\d/.test(word) ? Number(word) : null)));
}

function writeShorthand({
  stops,
  scatters,
  feature,
  grids,
  draws,
}: StripForce & { feature?: string }): string[] | undefined {
  // Words give the stops back from left to right.
  const inOrder = !stops || (stops.length > 0 && stops.every(({ col }, at) => at === 0 || col > stops[at - 1]!.col));
  if (grids || draws || !inOrder) return undefined;
  const byColumn = Array.from(
    { length: (stops?.at(-1)!.col ?? -1) + 1 },
    (_, col) => stops!.find((one) => one.col === col)?.stop ?? "-",
  );
  const words = [stops && `stops:${byColumn.join()}`, scatters !== undefined && `scatters:${scatters}`, feature];
  const given = words.filter((word) => typeof word === "string");
  return given.length > 0 ? given : undefined;
}
