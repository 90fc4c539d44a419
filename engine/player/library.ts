// The entry's two functions, typed for users, with the checks of what they are given.
import { filter, queueScheduler, Subject, type Observable } from "rxjs";
import { z } from "zod";
import type { AnyGame } from "../define/definition.ts";
import { turnsOf } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Game } from "../game/game.ts";
import { remoteOf } from "../game/remote.ts";
import type { DefaultGame, Log } from "../game/types.ts";
import { InputError, under, within } from "../input/errors.ts";
import { requireLog } from "../input/require-log.ts";
import { validate } from "../input/validate.ts";
import { vocabularyOf } from "../log/games.ts";
import type { AnyLog } from "../log/log.ts";
import { generalStateAt } from "../log/state-at.ts";
import { startOf } from "../state/state.ts";
import { DEFAULT_FPS, MOST_FPS } from "../timeline/frames.ts";
import { markersOf, timedTurns } from "../timeline/markers/markers.ts";
import { Feed } from "./feed.ts";
import { TimelinePlayer, type Step } from "./player.ts";
import { Teller } from "./tick.ts";
import { sheetFrom, timingsFrom } from "./timings.ts";
import type { Clip, Cues, Player, PlayerOptions, Tick } from "./types.ts";

const amount = z.number().min(0);
const fps = z.number().min(1).max(MOST_FPS).default(DEFAULT_FPS);
const scheduleOptions = z.strictObject({ fps });
const playerOptions = z.strictObject({ cues: z.unknown().optional(), speed: amount.default(1), fps });
const skipped = z.enum(["round", "spin"]).default("round");

/** A log's clips in time order, as `export --as cues-json` gives them. By default, under the log's own sheet. */
export function schedule(log: Log<AnyGame>, sheet?: Cues, options?: Pick<PlayerOptions, "fps">): Clip[];
export function schedule(log: Log, sheet?: Cues, options?: Pick<PlayerOptions, "fps">): Clip[];
export function schedule(log: object, sheet?: Cues, options: object = {}): Clip[] {
  requireLog(log);
  const { fps } = validate(scheduleOptions, options);
  const { header, events } = log as AnyLog;
  const vocabulary = vocabularyOf(header);
  const cues = within("sheet", () => sheetFrom(sheet, vocabulary)) ?? header.cues;
  const turns = timedTurns(turnsOf(events), vocabulary, { cues, overrides: header.overrides });
  return [...turns].flatMap((turn) => markersOf(turn, fps));
}

/** Of a game, it plays each round from now on. Of a log, it plays the events, and then those that it is fed. */
export function createPlayer<G extends AnyGame = DefaultGame>(
  source: Game<G> | Log<G>,
  options?: PlayerOptions,
): Player<G>;
export function createPlayer(source: object, options: PlayerOptions = {}): Player<AnyGame> {
  const game = isGame(source) ? source : undefined;
  const log = (game?.log ?? source) as AnyLog;
  requireLog(log, "a game or a log");
  const { header, events } = log;
  const given = validate(playerOptions, options);
  const vocabulary = vocabularyOf(header);
  const cues = under(["cues"], () => sheetFrom(given.cues, vocabulary)) ?? header.cues;
  const end = generalStateAt(log);
  const player = new TimelinePlayer(vocabulary, game ? end : generalStateAt(log, 0), { ...header, cues });
  const feed = new Feed(header, vocabulary, startOf(end));
  const teller = new Teller(header, given.fps);
  const ticks = new Subject<Tick<AnyGame>>();
  /** The game's events come one at a time. Taken together later, a command keeps what it led to. */
  const heard: AnyEvent[] = [];
  let { speed } = given;

  function take(values: readonly unknown[]): void {
    for (const turn of feed.turnsIn(values)) player.add(turn);
  }

  function caughtUp(): TimelinePlayer {
    take(heard.splice(0));
    return player;
  }

  function tell(steps: readonly Step[], isSkip: boolean): Tick<AnyGame> {
    const tick = teller.tickOf(player, steps, isSkip);
    // A subscriber may skip. That tick waits its turn, so that everyone hears them in order.
    queueScheduler.schedule(() => ticks.next(tick));
    return tick;
  }

  if (!game) for (const turn of turnsOf(events)) player.add(turn);
  // A player that is made in the middle of a round's events already has them all in its state.
  const following = game?.events$
    .pipe(filter(({ seq }) => seq > events.length))
    .subscribe((event) => heard.push(event));
  const remote = remoteOf(game);
  if (remote) remote.cues ??= cues;
  following?.add(remote?.timings$.pipe(filter(Boolean)).subscribe((timings) => player.retime(timings)));

  return {
    ticks$: ticks.asObservable(),
    get state() {
      return teller.shown(player.state) as Player<AnyGame>["state"];
    },
    get idle() {
      return caughtUp().idle;
    },
    get speed() {
      return speed;
    },
    set speed(value) {
      speed = within("speed", () => validate(amount, value));
    },
    feed(values) {
      if (game) throw new InputError("this player gets its game's events by itself. To feed one, make it from a log.");
      under(["events"], () => take(validate(z.array(z.unknown()), values)));
    },
    tick: (ms) => tell(caughtUp().advance(within("ms", () => validate(amount, ms)) * speed), false),
    skip: (what) => tell(caughtUp().skip(within("skip", () => validate(skipped, what))), true),
    retime: (timings) => player.retime(timingsFrom(timings, vocabulary)),
    close() {
      following?.unsubscribe();
      ticks.complete();
    },
  };
}

function isGame(source: unknown): source is { readonly log: unknown; readonly events$: Observable<AnyEvent> } {
  return "events$" in Object(source);
}
