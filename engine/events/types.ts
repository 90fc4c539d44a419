import type { Logged } from "../declare/event.ts";
import type { Flat } from "../declare/field.ts";
import type { CLOSING_EVENTS, OPENING_EVENTS } from "./kernel.ts";
import type { WAND_COMMANDS, WAND_EFFECTS } from "./wand.ts";

/** An event that records a user's command. Nothing in the log causes it. */
type Commanded<Event> = Event extends unknown ? Flat<Omit<Event, "cause">> : never;

type Kernel = Logged<(typeof OPENING_EVENTS)[number] | (typeof CLOSING_EVENTS)[number]>;
type KernelCommand = { readonly type: "CreditsAdded" | "RoundStarted" };

export type KernelEvent = Commanded<Extract<Kernel, KernelCommand>> | Exclude<Kernel, KernelCommand>;

export type LoggedWandEvent = Commanded<Logged<(typeof WAND_COMMANDS)[number]>> | Logged<(typeof WAND_EFFECTS)[number]>;

/**
 * An event that a game declares. The tools know it by its declaration alone, so one word stands here for every such
 * type. As `string`, it would keep a test for one of the kernel's types from narrowing.
 */
interface GameEvent {
  readonly seq: number;
  readonly type: "(declared)";
  readonly cause: number;
}

/** An event of any game, as the tools see it. */
export type AnyEvent = KernelEvent | LoggedWandEvent | GameEvent;

export type KnownEvent<Type extends AnyEvent["type"]> = Extract<AnyEvent, { readonly type: Type }>;

/** An event's fields, for code that finds them by name. */
export function fieldsIn(event: AnyEvent): Readonly<Record<string, unknown>> {
  return event as Readonly<Record<string, unknown>>;
}
