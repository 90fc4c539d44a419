import type { AnyConfig } from "../declare/config.ts";
import type { EventDeclaration, Logged } from "../declare/event.ts";
import { FieldError, quote, within } from "../input/errors.ts";
import type { Case, Occasion } from "../rules/contract.ts";

interface CaseSpec<Event extends EventDeclaration, Config> {
  /** As a report lists it, such as "two lows tie". */
  readonly name: string;
  /** The type of event at which it shows. */
  readonly on: Event;
  when(event: Logged<Event>, occasion: Occasion<Config>): boolean;
  /** A landing that would show it, row by row, where a search would not come upon one. A letter is any one symbol, and a dot any other. */
  readonly sketch?: readonly string[];
  /** A force that sets the scene, where chance alone never could. */
  readonly force?: object;
}

/** Names something that replays should show at least once, for `arcana coverage` and `arcana conform`. Play never runs it. */
export function defineCase<Event extends EventDeclaration, Config = AnyConfig>(spec: CaseSpec<Event, Config>): Case {
  const { name, on, when, sketch = [] } = spec;
  within(`the case ${quote(name)}`, () => {
    if (typeof name !== "string" || name === "") throw new FieldError(["name"], "must be a text.");
    if (typeof on?.type !== "string") throw new FieldError(["on"], "must be a type of event, as `event` gives it.");
    if (typeof when !== "function") throw new FieldError(["when"], "must be a function.");
    if (!Array.isArray(sketch) || sketch.some((row) => typeof row !== "string")) {
      throw new FieldError(["sketch"], "must be a list with a text for each row.");
    }
  });
  return spec as unknown as Case;
}
