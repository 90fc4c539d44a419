// Importing this registers the matchers with Vitest. Their names and meanings keep working in every later release.
import { expect } from "vitest";
import type { ExpectedBy, ExpectedEvent } from "./expected.ts";
import { toMatchGoldenLog } from "./golden.ts";
import { toContainEvent, toContainSequence, toMatchSequence } from "./sequences.ts";

export { checkGame, type Checked, type CheckOptions } from "./check-game.ts";
export { checkInvariant } from "./check-invariant.ts";
export type { ExpectedEvent };

declare module "vitest" {
  /** Each takes a game, a log or a list of events as its subject. */
  // With no type parameters, as Vitest 4 and 5 declare different ones.
  interface Matchers {
    /** Some event matches. With `.not`, none does. */
    toContainEvent<Self>(this: Self, expected: ExpectedBy<Self>): void;
    /** Events match these in this order, with anything between them. */
    toContainSequence<Self>(this: Self, expected: readonly ExpectedBy<Self>[]): void;
    /** The events match these one for one, with nothing before, between or after. */
    toMatchSequence<Self>(this: Self, expected: readonly ExpectedBy<Self>[]): void;
    /** The log equals the one in `file`, a path from the test's own folder. `vitest -u` writes the file. */
    toMatchGoldenLog(file: string): void;
  }
}

expect.extend({ toContainEvent, toContainSequence, toMatchSequence, toMatchGoldenLog });
