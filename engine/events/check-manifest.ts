import { checkColour, checkDeclaredEvent, checkFields, checkName } from "../declare/check-declared.ts";
import { checkDistinct } from "../declare/check.ts";
import { LIMITS } from "../declare/limits.ts";
import { BASE_MODE, type Manifest } from "../declare/manifest.ts";
import { FieldError, quote, under } from "../input/errors.ts";
import { boundFault } from "../input/faults.ts";
import { sameJson } from "../input/same-json.ts";
import { forceFieldOf } from "./force.ts";
import { BUILT_IN_TYPES, keptIn } from "./vocabulary.ts";

/** What must hold between the parts of a manifest that has the right shape. Throws a FieldError for the first fault. */
export function checkManifest(manifest: Manifest): void {
  const { id, grid, symbols, features, forces = {}, events } = manifest;
  if (!/^[\w.+-]{1,100}$/.test(id)) {
    throw new FieldError(["id"], `${quote(id)} is no id for a game. Use up to 100 letters, digits and . + - _`);
  }
  checkGrid(grid);
  atMost("symbols", symbols, LIMITS.symbols);
  checkDistinct(ids(symbols), (at) => ["symbols", at, "id"]);
  checkFeatures(features);
  under(["forces"], () => checkFields(forces));
  const taken = Object.keys(forceFieldOf().fields!).find((key) => key in forces);
  if (taken) throw new FieldError(["forces", taken], "every force has this key already.");
  checkEvents(events);
}

function ids(entries: readonly { readonly id: string }[]): string[] {
  return entries.map(({ id }) => id);
}

function atMost(key: string, list: readonly unknown[], most: number): void {
  if (list.length > most) throw new FieldError([key], boundFault("at most", most, list));
}

export function checkGrid(heights: readonly number[]): void {
  if ([heights.length, ...heights].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.side)) return;
  throw new FieldError(["grid"], `must have 1 to ${LIMITS.side} columns, each of 1 to ${LIMITS.side} rows.`);
}

function checkFeatures(features: Manifest["features"]): void {
  atMost("features", features, LIMITS.features);
  checkDistinct(ids(features), (at) => ["features", at, "id"]);
  features.forEach(({ id, colour, modes }, at) =>
    under(["features", at], () => {
      under(["id"], () => checkName(id));
      under(["modes"], () => modes.forEach(checkName));
      checkColour(colour);
    }),
  );
  checkDistinct([BASE_MODE, ...features.flatMap(({ modes }) => modes)], () => ["features"]);
}

function checkEvents(events: Manifest["events"]): void {
  atMost("events", events, LIMITS.eventTypes);
  const types = events.map(({ type }) => type);
  checkDistinct(types, (at) => ["events", at, "type"]);
  events.forEach((declared, at) => {
    under(["events", at], () => checkDeclaredEvent(declared));
    if (!BUILT_IN_TYPES.includes(declared.type)) return;
    throw new FieldError(
      ["events", at, "type"],
      `${declared.type} is one of Arcana's own events. Choose another name.`,
    );
  });
  const cues = events.reduce((sum, { cues = [] }) => sum + Math.max(1, cues.length), 0);
  if (cues > LIMITS.cues) throw new FieldError(["events"], `may have ${LIMITS.cues} cues in all, not ${cues}.`);
  const kept = keptIn({ events });
  const clash = kept.find(
    (one) =>
      !sameJson(
        one,
        kept.find(({ name }) => name === one.name),
      ),
  );
  if (clash) throw new FieldError(["events"], `two different marks, meters or values are named ${quote(clash.name)}.`);
}
