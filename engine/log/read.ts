import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { formatNumber } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import type { AnyHeader } from "./header.ts";
import type { CutOff, AnyLog } from "./log.ts";
import { LogReader } from "./reader.ts";

/**
 * A whole log from its text or its bytes, plain or gzipped. `name` is what errors call the file.
 * One that was cut off is read up to its last whole round, and says so in `cutOff`.
 */
export function readLog(input: string | Uint8Array | ArrayBuffer, name?: string): AnyLog {
  const collector = new LogCollector(name);
  collector.push(input instanceof ArrayBuffer ? new Uint8Array(input) : input);
  return collector.end();
}

/** A reader that keeps all that it reads. */
export class LogCollector {
  private readonly reader: LogReader;
  private readonly events: AnyEvent[] = [];
  private header: AnyHeader | undefined;

  constructor(name?: string) {
    this.reader = new LogReader({ header: (header) => (this.header = header), turn: (turn) => this.keep(turn) }, name);
  }

  push(piece: Uint8Array | string): void {
    this.reader.push(piece);
  }

  end(sourceIsWhole?: boolean): AnyLog {
    const cutOff = this.reader.end(sourceIsWhole);
    return { header: this.header!, events: this.events, ...(cutOff && { cutOff }) };
  }

  private keep(turn: Turn): void {
    checkFitsInMemory(this.events.length + turn.length);
    for (const event of turn) this.events.push(event);
  }
}

export function checkFitsInMemory(events: number): void {
  if (events <= FILE_LIMITS.eventsInMemory) return;
  const limit = formatNumber(FILE_LIMITS.eventsInMemory);
  throw new InputError(`has more than ${limit} events, the most that can be held. show, verify and rerun take more.`);
}

/** A log that is read only as fast as its turns are asked for. */
export interface LogStream {
  readonly header: AnyHeader;
  /** Can be gone through once. */
  readonly turns: AsyncIterable<Turn>;
  /** Known once `turns` has ended. */
  readonly cutOff: CutOff | undefined;
}

/** Reads as far as the header. */
export async function streamLog(source: AsyncIterable<Uint8Array>, name?: string): Promise<LogStream> {
  const stream: { header?: AnyHeader; cutOff?: CutOff } = {};
  const ready: Turn[] = [];
  const reader = new LogReader(
    { header: (header) => (stream.header = header), turn: (turn) => ready.push(turn) },
    name,
  );

  async function* read(): AsyncGenerator<void, void> {
    for await (const piece of source) yield reader.push(piece);
    yield void (stream.cutOff = reader.end());
  }
  const reading = read();

  async function* turns(): AsyncGenerator<Turn> {
    try {
      do for (const turn of ready.splice(0)) yield turn;
      while (!(await reading.next()).done);
    } finally {
      await reading.return();
    }
  }
  while (!stream.header) await reading.next();
  return Object.assign(stream, { turns: turns() }) as LogStream;
}
