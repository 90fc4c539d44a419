import { filter, finalize, map, Subject, takeUntil, type Observable } from "rxjs";
import type { AnyConfig } from "../../../engine/declare/index.ts";
import type { Turn } from "../../../engine/events/index.ts";
import { InputError } from "../../../engine/input/index.ts";
import type { AnyLog, Mismatch } from "../../../engine/log/index.ts";
import type { Pattern } from "../../../engine/pattern/index.ts";
import type { Change } from "../../../engine/regression/index.ts";
import type { Command, Ruleset } from "../../../engine/rules/index.ts";
import { writeTest } from "../../../engine/testing/for-studio.ts";
import { workOf, type InputOf, type JobName, type Reran, type ResultOf } from "../../debugger/jobs.ts";
import { RulesWorkers } from "../../debugger/rules-workers.ts";
import type { RoundInPlay } from "../../debugger/rules.worker.ts";
import type { Fork, Traced, Twist } from "../../debugger/what-if.ts";
import { Replay } from "../../playback/replay.ts";
import { sliced, type Report } from "../../playback/sliced.ts";
import type { Job } from "../../sharing/read-in-worker.ts";
import { recall, remember } from "../../storage/preferences.ts";
import type { Games } from "./games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Project } from "./project.svelte.ts";

interface Parts {
  readonly games: Games;
  readonly notices: Notices;
  readonly project: Project;
}

/** How long a round may take before the user is offered to stop it. */
const PATIENCE_MS = 1_500;

/**
 * All that plays rules goes through here: a built-in game's in the page, a slice at a time, and a user's in a worker
 * that can be stopped. Each method rejects with an InputError where the log's rules are not at hand, refuse, throw or
 * are stopped, and with the signal's reason once its job is cancelled.
 */
export class Rules {
  /** For each job that has gone silent, where it is, as in "round 3 of seed 1". */
  private silent: readonly { readonly place: string }[] = $state.raw([]);
  /** The build of the rules that last went silent. It outlives a reload. */
  private suspect: unknown = $state(recall("endless-rules"));
  private readonly parts: Parts;
  private readonly workers = new RulesWorkers();
  private readonly stops = new Subject<void>();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** Where the rules have been for too long, if they have. */
  get stuckIn(): string | undefined {
    return this.silent[0]?.place;
  }

  /** Whether a game's rules, as last saved, have got stuck. Nothing is then to play them unasked. */
  mayHang(game: Ruleset): boolean {
    return !game.builtIn && this.suspect === this.parts.project.rulesUrl;
  }

  /** Ends every job that is stuck. */
  stop(): void {
    this.stops.next();
  }

  /** What commands give at the end of a replay. */
  async play(replay: Replay, commands: readonly Command[]): Promise<Turn[]> {
    const { header, length: position } = replay;
    const start = replay.startOf(replay.turns.length);
    return this.run("play", this.gameOf(replay), { header, start, position, commands });
  }

  async verify(replay: Replay, job?: Partial<Job>, firstChunk = 0): Promise<Mismatch | undefined> {
    const chunks = replay.chunks.slice(firstChunk);
    return this.run("verify", this.gameOf(replay), { header: replay.header, chunks }, job);
  }

  async rerun(replay: Replay, config: AnyConfig, job?: Partial<Job>): Promise<Reran> {
    return this.run("rerun", this.gameOf(replay), { header: replay.header, chunks: replay.chunks, config }, job);
  }

  /** Where a replay parts from its rerun, if it does. */
  async check(replay: Replay, config: AnyConfig, job?: Partial<Job>): Promise<Change | undefined> {
    return this.run("check", this.gameOf(replay), { header: replay.header, chunks: replay.chunks, config }, job);
  }

  async shrink(round: AnyLog, pattern: Pattern, job?: Partial<Job>): Promise<AnyLog> {
    return this.run("shrink", this.gameOf(round), { round, pattern }, job);
  }

  /** The draws of the round that is a replay's `turn`. */
  async trace(replay: Replay, turn: number, job?: Partial<Job>): Promise<Traced> {
    const traced = await this.run("trace", this.gameOf(replay), replay.cut(turn), job);
    return "draws" in traced ? traced : { differsAt: traced.differsAt + replay.lastSeqOf(turn - 1) };
  }

  async fork(round: AnyLog, twist: Twist): Promise<Fork> {
    return this.run("fork", this.gameOf(round), { round, twist });
  }

  async stressReel(game: Ruleset): Promise<Replay> {
    return Replay.of(await this.run("stressReel", game, undefined));
  }

  /** The source of a Vitest file. Without the log's rules it still writes one, for their project. */
  async testOf(log: AnyLog): Promise<string> {
    const game = this.parts.games.of(log.header);
    const from = this.parts.project.atHand?.file;
    return game ? this.run("test", game, { log, from }) : writeTest(log);
  }

  private gameOf({ header }: Pick<AnyLog, "header">): Ruleset {
    return this.parts.games.need(header);
  }

  private run<Name extends JobName>(
    name: Name,
    game: Ruleset,
    input: InputOf<Name>,
    { signal, progress }: Partial<Job> = {},
  ): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const reports$ = game.builtIn ? sliced(workOf(name, game, input)) : this.inWorker(name, input);
      const subscription = reports$.subscribe({
        next: (report) => (report.done ? resolve(report.result) : progress?.(report.progress)),
        error: reject,
      });
      signal?.addEventListener("abort", () => {
        subscription.unsubscribe();
        reject(signal.reason);
      });
    });
  }

  private inWorker<Name extends JobName>(name: Name, input: InputOf<Name>): Observable<Report<ResultOf<Name>>> {
    const rulesUrl = this.parts.project.rulesUrl!;
    const job = { place: placeOf(undefined) };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const endSilence = (): void => {
      clearTimeout(timer);
      if (this.silent.includes(job)) this.silent = this.silent.filter((other) => other !== job);
    };
    const beginSilence = (): void => {
      this.silent = [...this.silent, job];
      this.setSuspect(rulesUrl);
      const stop = { label: "Stop", run: () => this.stop() };
      this.parts.notices.warn(
        `The rules have not come back from ${job.place}.`,
        stop,
        () => this.stuckIn !== undefined,
      );
    };
    const stopped$ = this.stops.pipe(
      filter(() => this.silent.includes(job)),
      map(() => {
        throw new InputError(`Stopped the rules in ${job.place}. Look there for a loop that never ends.`);
      }),
    );
    return this.workers.run({ rulesUrl: new URL(rulesUrl, location.href).href, name, input }).pipe(
      takeUntil(stopped$),
      map((report): Report<ResultOf<Name>> => {
        // It was only slow.
        if (this.silent.includes(job)) this.setSuspect(null);
        endSilence();
        if ("result" in report) return { done: true, result: report.result as ResultOf<Name> };
        job.place = placeOf(report.playing);
        timer = setTimeout(beginSilence, PATIENCE_MS);
        return { done: false, progress: report.progress };
      }),
      finalize(endSilence),
    );
  }

  private setSuspect(rulesUrl: string | null): void {
    remember("endless-rules", (this.suspect = rulesUrl), "tab");
  }
}

function placeOf(playing: RoundInPlay | undefined): string {
  return playing ? `round ${playing.round} of seed ${playing.seed}` : "their set-up";
}
