import { freeze } from "immer";
import { Subject, type Observable } from "rxjs";
import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { presets } from "../config/presets.ts";
import type { Config } from "../config/schema.ts";
import { LIMITS } from "../config/vocabulary.ts";
import { parseWandStart } from "../config/wand.ts";
import { forceSchema, type Force } from "../events/force.ts";
import type { ArcanaEvent } from "../events/types.ts";
import { within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { newHeader, type Log } from "../log/log.ts";
import type { Command } from "../rules/commands.ts";
import { checkWhole } from "../rules/rng.ts";
import { Table } from "../rules/table.ts";
import { evolveAll } from "../state/evolve.ts";
import { initialState, type GameState } from "../state/state.ts";
import type { WandStart } from "../wand/start.ts";
import { markOrigin } from "./origin.ts";

export interface GameOptions {
  /** A whole config; see `extendConfig` for a part of one. By default, `presets.lines`. */
  readonly config?: Config;
  /** From 0 to 2³²−1. By default, 1. */
  readonly seed?: number;
  /** The number of the first round to play. By default, 1. */
  readonly round?: number;
  /** By default, the config's `startBalance`. */
  readonly balance?: number;
  /** The deck and jokers to start with, where the config has a wand. By default, none. */
  readonly wand?: WandStart;
}

export interface RoundOptions {
  readonly force?: Force | undefined;
  /** By default, 1. */
  readonly betPerLine?: number | undefined;
}

export interface Game {
  /** Hot. A command's events come once all of them are in `state`. */
  readonly events$: Observable<ArcanaEvent>;
  readonly state: GameState;
  /** All that has been played so far, for `writeLog`, `stateAt` and the rest. A frozen snapshot: the first read after a command copies the list. */
  readonly log: Log;
  /** Plays the next round, and returns its frozen events. A round that is refused changes nothing. */
  playRound(options?: RoundOptions): readonly ArcanaEvent[];
  addCredits(amount: number): readonly ArcanaEvent[];
  /** Like the next three, it takes an id from the config's `wand`. */
  addCard(id: string): readonly ArcanaEvent[];
  removeCard(id: string): readonly ArcanaEvent[];
  addJoker(id: string): readonly ArcanaEvent[];
  removeJoker(id: string): readonly ArcanaEvent[];
  /** A new seed starts again at round 1, or at `round`. */
  setSeed(seed: number, round?: number): void;
  getCurrentSeed(): number;
}

const gameOptions = z.strictObject({
  config: z.unknown().default(presets.lines),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  round: z.int().min(1).default(1),
  balance: z.int().min(0).optional(),
  wand: z.unknown().optional(),
});

const roundOptions = z.strictObject({ force: forceSchema.optional(), betPerLine: z.int().min(1).default(1) });

export function createGame(options: GameOptions = {}): Game {
  const given = validate(gameOptions, options);
  const config = within("config", () => parseConfig(given.config));
  const wand = given.wand === undefined ? undefined : within("wand", () => parseWandStart(config, given.wand));
  const header = freeze(newHeader(config, { balance: given.balance ?? config.startBalance, wand }), true);
  const table = new Table(config, header.start);
  const events: ArcanaEvent[] = [];
  const subject = new Subject<ArcanaEvent>();
  let { seed, round } = given;
  let state = freeze(initialState(header.start), true);
  let log: Log | undefined;
  let emitted = 0;
  let emitting = false;

  function run(command: Command): readonly ArcanaEvent[] {
    const turn = freeze(markOrigin(table.run(command), game), true);
    if (command.type === "PlayRound") round++;
    state = evolveAll(state, turn);
    for (const event of turn) events.push(event);
    log = undefined;
    emit();
    return turn;
  }

  /** A subscriber may give the next command. Its events wait their turn, so that everyone hears them in order. */
  function emit(): void {
    if (emitting) return;
    emitting = true;
    while (emitted < events.length) subject.next(events[emitted++]!);
    emitting = false;
  }

  const game: Game = {
    events$: subject.asObservable(),
    get state() {
      return state;
    },
    get log() {
      return (log ??= Object.freeze({ header, events: Object.freeze([...events]) }));
    },
    playRound: (options = {}) => run({ type: "PlayRound", seed, round, ...validate(roundOptions, options) }),
    addCredits: (amount) => run({ type: "AddCredits", amount }),
    addCard: (id) => run({ type: "AddCard", id }),
    removeCard: (id) => run({ type: "RemoveCard", id }),
    addJoker: (id) => run({ type: "AddJoker", id }),
    removeJoker: (id) => run({ type: "RemoveJoker", id }),
    setSeed(nextSeed, nextRound = 1) {
      checkWhole("seed", nextSeed, 0, LIMITS.seed);
      checkWhole("round", nextRound, 1);
      seed = nextSeed;
      round = nextRound;
    },
    getCurrentSeed: () => seed,
  };
  return game;
}
