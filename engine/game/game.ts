import { freeze } from "immer";
import { BehaviorSubject, Subject, type Observable } from "rxjs";
import { z } from "zod";
import { parseConfig } from "../config/parse.ts";
import { parseWandStart } from "../config/wand.ts";
import { LIMITS } from "../declare/limits.ts";
import type { AnyGame, ConfigOf, EventsOf, ForceOf, StateOf } from "../define/definition.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { under, within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { gameOfConfig, usersGame } from "../log/games.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import { markOrigin } from "../log/origin.ts";
import { shownStateOf } from "../log/state-at.ts";
import type { Command, PlayRound } from "../rules/commands.ts";
import { checkWhole } from "../rules/faults.ts";
import { parseForce } from "../rules/force.ts";
import { vocabularyFor } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import { evolveAll } from "../state/evolve.ts";
import { initialState } from "../state/state.ts";
import type { Timings } from "../timeline/retime.ts";
import type { WandStart } from "../wand/start.ts";
import { attachRemote, type Remote } from "./remote.ts";
import type { DefaultGame, Log, OtherForce, ReelGame } from "./types.ts";

export interface GameOptions<G extends AnyGame = DefaultGame> {
  /** Its rules. By default, the built-in game that the config names, or else the tarot slot. */
  readonly game?: G;
  /** A whole config; see `extendConfig` for a part of one. By default, the game's own. */
  readonly config?: NoInfer<ConfigOf<G>>;
  /** From 0 to 2³²−1. By default, 1. */
  readonly seed?: number;
  /** The number of the first round to play. By default, 1. */
  readonly round?: number;
  /** By default, the config's `startBalance`. */
  readonly balance?: number;
  /** The deck and jokers to start with, where the config has a wand. By default, none. */
  readonly wand?: WandStart;
}

export interface RoundOptions<G extends AnyGame = DefaultGame> {
  readonly force?: ForceOf<G> | undefined;
  /** By default, 1. */
  readonly betPerLine?: number | undefined;
  /** Buys the round, where the config has a `buy`. */
  readonly buy?: boolean | undefined;
}

export interface Game<G extends AnyGame = DefaultGame> {
  /** Hot. A command's events come once all of them are in `state`. */
  readonly events$: Observable<EventsOf<G>>;
  readonly state: StateOf<G>;
  /** All that has been played so far, for `writeLog` and the rest. A frozen snapshot: the first read after a command copies the list. */
  readonly log: Log<G>;
  /** Plays the next round, and returns its frozen events. A round that is refused changes nothing. */
  playRound(
    options?: Omit<RoundOptions<G>, "force"> & { readonly force?: ForceOf<G> | OtherForce<G> | undefined },
  ): readonly EventsOf<G>[];
  addCredits(amount: number): readonly EventsOf<G>[];
  /** Like the next three, it takes an id from the config's `wand`. */
  addCard(id: string): readonly EventsOf<G>[];
  removeCard(id: string): readonly EventsOf<G>[];
  addJoker(id: string): readonly EventsOf<G>[];
  removeJoker(id: string): readonly EventsOf<G>[];
  /** A new seed starts again at round 1, or at `round`. */
  setSeed(seed: number, round?: number): void;
  getCurrentSeed(): number;
}

const gameOptions = z.strictObject({
  game: z.unknown().optional(),
  config: z.unknown().optional(),
  seed: z.int().min(0).max(LIMITS.seed).default(1),
  round: z.int().min(1).default(1),
  balance: z.int().min(0).optional(),
  wand: z.unknown().optional(),
});

const roundOptions = z.strictObject({
  force: z.unknown().optional(),
  betPerLine: z.int().min(1).default(1),
  buy: z.boolean().optional(),
});

export function createGame<G extends AnyGame>(options: GameOptions<G> & { readonly game: G }): Game<G>;
export function createGame(options: GameOptions<ReelGame> & { readonly config: ConfigOf<ReelGame> }): Game<ReelGame>;
export function createGame(options?: GameOptions): Game;
export function createGame(options: GameOptions<AnyGame> = {}): Game<AnyGame> {
  const given = validate(gameOptions, options);
  const rules = given.game === undefined ? gameOfConfig(given.config) : within("game", () => usersGame(given.game));
  const config = within("config", () =>
    parseConfig(rules.shape, given.config === undefined ? rules.config : given.config),
  );
  const vocabulary = vocabularyFor(rules, config);
  const wand = given.wand === undefined ? undefined : within("wand", () => parseWandStart(config, given.wand));
  const header = freeze(newHeader(rules, config, { balance: given.balance ?? config.startBalance, wand }), true);
  const table = new Table(rules, config, header.start);
  const events: AnyEvent[] = [];
  const subject = new Subject<AnyEvent>();
  const remote: Remote = { header, events, timings$: new BehaviorSubject<Timings | undefined>(undefined) };
  let { seed, round } = given;
  let state = freeze(initialState(header.start, vocabulary), true);
  let shown: object | undefined;
  let log: AnyLog | undefined;
  let emitted = 0;
  let emitting = false;

  function run(command: Command): readonly AnyEvent[] {
    const turn = freeze(markOrigin(command.type === "PlayRound" ? deal(command) : table.run(command), origin), true);
    if (command.type === "PlayRound") round++;
    state = evolveAll(state, turn, vocabulary);
    for (const event of turn) events.push(event);
    log = shown = undefined;
    emit();
    return turn;
  }

  /** A studio that the game is linked to may put its own force in. */
  function deal(command: PlayRound): Turn {
    if (!remote.steer) return table.run(command);
    return remote.steer((force) =>
      table.run(force ? { ...command, force: parseForce(rules, config, force) } : command),
    );
  }

  /** A subscriber may give the next command. Its events wait their turn, so that everyone hears them in order. */
  function emit(): void {
    if (emitting) return;
    emitting = true;
    while (emitted < events.length) subject.next(events[emitted++]!);
    emitting = false;
  }

  const origin = {
    game: rules,
    vocabulary,
    get log(): AnyLog {
      return (log ??= Object.freeze({ header, events: Object.freeze(events.slice()) }));
    },
  };

  function playRound(options: unknown = {}): readonly AnyEvent[] {
    const { betPerLine, buy, force } = validate(roundOptions, options);
    const checked = force === undefined ? undefined : under(["force"], () => parseForce(rules, config, force));
    return run({ type: "PlayRound", seed, round, betPerLine, buy, force: checked });
  }

  const game = {
    events$: subject.asObservable(),
    get state() {
      return (shown ??= freeze(shownStateOf(header, state), true));
    },
    get log() {
      return origin.log;
    },
    playRound,
    addCredits: (amount: number) => run({ type: "AddCredits", amount }),
    addCard: (id: string) => run({ type: "AddCard", id }),
    removeCard: (id: string) => run({ type: "RemoveCard", id }),
    addJoker: (id: string) => run({ type: "AddJoker", id }),
    removeJoker: (id: string) => run({ type: "RemoveJoker", id }),
    setSeed(nextSeed: number, nextRound = 1) {
      checkWhole("seed", nextSeed, 0, LIMITS.seed);
      checkWhole("round", nextRound, 1);
      seed = nextSeed;
      round = nextRound;
    },
    getCurrentSeed: () => seed,
  };
  attachRemote(game, remote);
  return game as Game<AnyGame>;
}
