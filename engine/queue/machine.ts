import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { counted } from "../events/wording.ts";
import type { InputError } from "../input/errors.ts";
import type { Address } from "./address.ts";
import { Board, postedRuns, sweep } from "./board.ts";
import type { Lanes } from "./lanes.ts";
import { Link, type Say } from "./link.ts";
import { lackOf, type Code } from "./needs.ts";
import { Shift } from "./shift.ts";
import { TIMES } from "./times.ts";

/** A run that this machine has seen. It plays it, or else refuses it and leaves its jobs alone. */
interface Run {
  readonly board: Board;
  readonly title: string;
  readonly refusal: string | undefined;
  readonly shift: Shift | undefined;
  /** When it last signed the roster. */
  signed: number;
}

interface MachineParts {
  readonly address: Address;
  readonly lanes: Lanes;
  readonly code: Code;
  readonly say: Say;
  onRefused(fault: InputError): void;
}

/** `arcana worker`: plays for every leader whose code it has, until it is closed. */
export class Machine {
  private readonly parts: MachineParts;
  private readonly link: Link;
  /** Containers can share a host's name and a process's number. */
  private readonly name = `${hostname()}/${process.pid}/${randomBytes(2).toString("hex")}`;
  private readonly runs = new Map<string, Run>();
  private isOpen = false;

  constructor(parts: MachineParts) {
    this.parts = parts;
    this.link = new Link(parts.address, parts.say, parts.onRefused);
    void this.link.repeat(() => this.look());
  }

  async close(): Promise<void> {
    await this.link.end(() => Promise.all([...this.runs.values()].map((run) => this.leave(run))));
    this.parts.lanes.close();
  }

  private async look(): Promise<number> {
    const { address, lanes, say } = this.parts;
    if (!this.isOpen) {
      await sweep(this.link.redis);
      this.isOpen = true;
      say(`the worker ${this.name} is waiting for runs at ${address.shown}, with ${counted(lanes.size, "thread")}.`);
    }
    const posted = await postedRuns(this.link.redis);
    for (const id of new Set([...posted, ...this.runs.keys()])) {
      const run = this.runs.get(id);
      if (!run) await this.join(new Board(this.link.redis, id));
      else if (!posted.includes(id) || performance.now() - run.signed >= TIMES.beat) await this.attend(run);
    }
    return TIMES.look;
  }

  private async join(board: Board): Promise<void> {
    const notice = await board.notice();
    if (!notice) return board.clear();
    const { lanes, code, say } = this.parts;
    const { title, needs } = notice;
    const refusal = lackOf(code, needs);
    say(refusal === undefined ? `playing ${title}.` : `this worker refuses ${title}, as ${refusal}`);
    const shift = refusal === undefined ? new Shift({ link: this.link, lanes, code }, board) : undefined;
    const run = { board, title, refusal, shift, signed: 0 };
    this.runs.set(board.id, run);
    await this.attend(run);
  }

  private async attend(run: Run): Promise<void> {
    const { board, title, refusal, shift } = run;
    if (!(await board.notice())) {
      if (shift) this.parts.say(`done with ${title}.`);
      // Its jobs may be waiting for threads that another run holds, which must still be attended.
      return void this.leave(run).catch((error: unknown) => this.link.trouble(error));
    }
    run.signed = performance.now();
    const presence = { threads: shift ? this.parts.lanes.size : 0, beat: run.signed, refusal };
    await Promise.all([board.sign(this.name, presence), board.renew()]);
  }

  private async leave({ board, shift }: Run): Promise<void> {
    this.runs.delete(board.id);
    await Promise.all([board.strike(this.name), shift?.end()]);
    // Its last commands may have made keys anew.
    await board.renew();
    await board.clear();
  }
}
