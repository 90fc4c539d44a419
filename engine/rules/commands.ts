import type { AnyForce } from "../events/force.ts";
import type { AnyEvent } from "../events/types.ts";

export interface PlayRound {
  readonly type: "PlayRound";
  readonly seed: number;
  readonly round: number;
  readonly betPerLine: number;
  readonly buy?: boolean | undefined;
  readonly force?: AnyForce | undefined;
}

export interface AddCredits {
  readonly type: "AddCredits";
  readonly amount: number;
}

interface ChangeWand {
  readonly type: "AddCard" | "RemoveCard" | "AddJoker" | "RemoveJoker";
  readonly id: string;
}

/** What a user can ask of the game. */
export type Command = PlayRound | AddCredits | ChangeWand;

/** The command that an event records, if it records one. */
export function commandOf(event: AnyEvent): Command | undefined {
  switch (event.type) {
    case "RoundStarted":
      return {
        type: "PlayRound",
        seed: event.seed,
        round: event.round,
        betPerLine: event.betPerLine,
        ...(event.buy && { buy: true }),
        force: event.force,
      };
    case "CreditsAdded":
      return { type: "AddCredits", amount: event.amount };
    case "CardAdded":
      return { type: "AddCard", id: event.card };
    case "CardRemoved":
      return { type: "RemoveCard", id: event.card };
    case "JokerAdded":
      return { type: "AddJoker", id: event.joker };
    case "JokerRemoved":
      return { type: "RemoveJoker", id: event.joker };
    default:
      return undefined;
  }
}
