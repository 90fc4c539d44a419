import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { hostname } from "node:os";
import { counted } from "../events/wording.ts";
import { quote } from "../input/errors.ts";
import { total } from "../rules/total.ts";
import type { Done, Job } from "../simulation/jobs.ts";
import { Paces, type Stretch } from "../simulation/pace.ts";
import type { Play } from "../simulation/play.ts";
import { Abandoned, type Crew, type Played } from "../simulation/pool.ts";
import type { Address } from "./address.ts";
import { Board, sweep, type Notice } from "./board.ts";
import { Dispatch, type Errand } from "./dispatch.ts";
import { Ledger } from "./ledger.ts";
import { Link, type Say } from "./link.ts";
import { digest, needsOf, type Code } from "./needs.ts";
import { dataOf, parcelOf, type QueuedJob } from "./parcel.ts";
import { Roster } from "./roster.ts";
import { LEDGER_DAYS, TIMES } from "./times.ts";

/** One is being played and one waits, so Redis holds few jobs however long the run. */
const OUT_PER_THREAD = 2;
/** Answers are held while an earlier job is played again. This many keep a thread busy for longer than that takes. */
const HELD_PER_THREAD = 60;
/** The end of the work is shared out in smaller jobs, down to this part of a whole one. */
const SMALLEST_SHARE = 1 / 20;

/** What a command asks for. A leader goes on from an earlier one if all of this is the same. */
export interface Command {
  readonly name: string;
  readonly play: Play;
  /** With `play`, all that decides which rounds it plays. */
  readonly asks: unknown;
}

interface Piece {
  readonly errand: Errand;
  /** Its stretch's, in the ledger. A piece that came from there has none. */
  readonly name?: string;
}

/** Has a run played on other machines. It only cuts the work and puts the answers in order. */
export class Leader implements Crew {
  private readonly say: Say;
  private readonly notice: Notice;
  private readonly link: Link;
  private readonly board: Board;
  private readonly ledger: Ledger;
  private readonly roster: Roster;
  private readonly paces = new Paces(TIMES.job);
  private readonly changes = new EventEmitter().setMaxListeners(0);
  /** Once Redis has first answered. */
  private dispatch: Dispatch | undefined;
  /** What cut the run short. A refusal by the rules is no such thing, as it would only come again. */
  private failure: Error | undefined;
  private pause = 0;
  private clock = { spent: 0, since: Infinity };

  constructor(address: Address, { name, play, asks }: Command, code: Code, say: Say) {
    const needs = needsOf(code, play.game);
    this.say = say;
    this.notice = { needs, title: `${name} of ${quote(needs.game)} for ${hostname()}` };
    this.link = new Link(address, say, (fault) => this.fail(fault));
    this.board = new Board(this.link.redis, randomBytes(6).toString("hex"));
    this.ledger = new Ledger(this.link.redis, digest([needs, name, dataOf(play), asks]), say);
    this.roster = new Roster(say);
    void this.link.repeat(() => this.beat());
  }

  get abandoned(): Abandoned | undefined {
    return this.failure instanceof Abandoned ? this.failure : undefined;
  }

  /** It stands still while no answers come, so a wait for Redis or for a worker does not cut a run short. */
  now(): number {
    const { spent, since } = this.clock;
    return spent + Math.max(0, Math.min(performance.now() - since, 2 * TIMES.job));
  }

  async run<Given extends Job>(job: Given): Promise<Done<Given["kind"]>> {
    if (job.kind === "scout" || job.kind === "books") throw new Error(`No job of ${job.kind} goes through a queue.`);
    const errand = (await this.until(() => this.dispatch)).send(job as QueuedJob);
    return doneOf(await this.until(() => errand.outcome)) as Done<Given["kind"]>;
  }

  /** It needs no signal: `windDown` ends it at once. */
  async *inPieces<Given extends Stretch>(stretches: Iterable<Given>): AsyncGenerator<Played<Given>> {
    const pieces: Piece[] = [];
    try {
      const dispatch = await this.until(() => this.dispatch);
      const source = this.cut(stretches, dispatch);
      const nextOutcome = (): Errand["outcome"] | "none left" => {
        while (pieces.length === 0 || this.hasRoom(dispatch.unanswered, pieces.length)) {
          const { done, value } = source.next();
          if (done) break;
          pieces.push(value);
        }
        return pieces[0] ? pieces[0].errand.outcome : "none left";
      };
      for (;;) {
        const outcome = await this.until(nextOutcome);
        if (outcome === "none left") return;
        const { errand, name } = pieces.shift()!;
        const done = doneOf(outcome);
        if (name !== undefined) this.ledger.add(name, errand.job as Given, done.result);
        yield { ...done, job: errand.job } as Played<Given>;
      }
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
    } finally {
      this.dispatch?.drop(pieces.map(({ errand }) => errand));
    }
  }

  /** For a run that has been told to end. The next answer may be long in coming, so it waits for none. */
  windDown(): void {
    const kept = `stopped. For ${LEDGER_DAYS} days, the same command goes on from here.`;
    this.fail(new Abandoned(this.ledger.isEmpty ? undefined : kept));
  }

  /** Leaves nothing in Redis but the ledger of a run that was cut short. */
  async close(): Promise<void> {
    await this.link.end(async () => {
      if (!this.dispatch) return;
      await Promise.all([this.dispatch.close(), this.failure ? this.ledger.save() : this.ledger.discard()]);
      await this.board.takeDown();
    });
  }

  private async beat(): Promise<number> {
    if (!this.dispatch) await this.open();
    else if (!(await this.board.post(this.notice))) this.dispatch.resendAll();
    const [signed] = await Promise.all([this.board.roster(), this.dispatch?.check(), this.ledger.save()]);
    if (!this.failure) this.roster.update(signed, this.pause);
    this.changes.emit("change");
    return (this.pause = this.roster.threads > 0 ? TIMES.beat : TIMES.look);
  }

  private async open(): Promise<void> {
    const { link, board, say, notice } = this;
    await sweep(link.redis);
    const played = await this.ledger.load();
    await board.post(notice);
    if (played > 0) say(`going on from the ${counted(played, "round")} that this command has already played.`);
    this.dispatch = new Dispatch({
      link,
      board,
      say,
      needs: notice.needs,
      onOutcome: (errand) => this.note(errand),
      onFault: (fault) => this.fail(fault),
    });
  }

  private hasRoom(out: number, held: number): boolean {
    const threads = Math.max(1, this.roster.threads);
    return out < threads * OUT_PER_THREAD && held < threads * HELD_PER_THREAD;
  }

  /** Sends each piece when it is asked for. What the ledger has of a stretch is its first piece. */
  private *cut(stretches: Iterable<Stretch>, dispatch: Dispatch): Generator<Piece> {
    const all = [...stretches];
    let later = total(all, ({ span }) => span.count);
    for (const stretch of all) {
      const { from, count } = stretch.span;
      later -= count;
      const name = digest(parcelOf(stretch, this.notice.needs));
      const known = this.ledger.open(name, stretch);
      if (known) {
        const job = { ...stretch, span: { from, count: known.count } };
        yield { errand: { job, outcome: { result: known.result, milliseconds: 0 } } };
      }
      for (let done = known?.count ?? 0; done < count;) {
        const span = { from: from + done, count: Math.min(count - done, this.sizeOf(stretch, count - done + later)) };
        done += span.count;
        yield { errand: dispatch.send({ ...stretch, span }), name };
      }
    }
  }

  /** `left` counts the rounds of later stretches too, as threads go on to those without a wait. */
  private sizeOf(stretch: Stretch, left: number): number {
    const { size } = this.paces.of(stretch);
    const share = Math.max(left / Math.max(1, this.roster.threads), size * SMALLEST_SHARE);
    return Math.min(size, Math.ceil(share));
  }

  private note({ job, outcome }: Errand): void {
    this.clock = { spent: this.now(), since: performance.now() };
    if (job.kind !== "exact" && outcome && "result" in outcome) this.paces.of(job).took(job.span, outcome.milliseconds);
    this.changes.emit("change");
  }

  private async until<Value>(ready: () => Value | undefined): Promise<Value> {
    for (;;) {
      if (this.failure) throw this.failure;
      const value = ready();
      if (value !== undefined) return value;
      await once(this.changes, "change");
    }
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.changes.emit("change");
  }
}

function doneOf(outcome: Done | Error): Done {
  if (outcome instanceof Error) throw outcome;
  return outcome;
}
