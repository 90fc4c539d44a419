// Logs that are still being written, as feeds.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { InputError, messageOf } from "../../input/errors.ts";
import { LIVE_LIMITS } from "../../live/protocol.ts";
import { stemOf } from "../../log/log.ts";
import { LogReader } from "../../log/reader.ts";
import { diskFault } from "../io/disk.ts";
import type { Feed, FeedName } from "./feed.ts";
import type { Hub } from "./hub.ts";
import { Tail } from "./tail.ts";

/** It looks, as a file system's own notices don't come from a container's or a network's disk. */
const LOOK_MS = 100;

/** One log from its first byte on. It becomes a feed with its header, and takes nothing after a fault. */
class Reading {
  feed: Feed | undefined;
  fault: InputError | undefined;
  private readonly reader: LogReader;
  private readonly hub: Hub;

  constructor(hub: Hub, file: string, ids: Pick<FeedName, "id" | "lineage">) {
    const name = stemOf(basename(file)).slice(0, LIVE_LIMITS.nameLength);
    this.hub = hub;
    this.reader = new LogReader(
      {
        header: (header) => (this.feed = hub.feeds.start({ ...ids, name, kind: "file" }, header)),
        turn: (turn) => this.feed!.add(turn),
      },
      file,
    );
  }

  push(piece: Uint8Array): void {
    this.attempt(() => this.reader.push(piece));
  }

  /** Says what was lost, if it ends within a round. */
  end(): void {
    this.attempt(() => {
      const cutOff = this.reader.end();
      const fault = cutOff && `${this.feed!.info.name}: ${cutOff.message}`;
      this.feed!.update({ status: "ended", fault });
      if (fault) this.hub.warn(fault);
    });
  }

  private attempt(work: () => void): void {
    try {
      if (!this.fault) work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
      if (!this.feed) return;
      this.feed.update({ status: "refused", fault: error.message });
      this.hub.warn(`${error.message} The rounds before it are kept.`);
    }
  }
}

/** Resolves at the stream's end. It throws only where there never was a log to show. */
export async function followStream(hub: Hub, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const reading = new Reading(hub, name, { id: `pipe-${randomUUID()}` });
  // It reads on after a fault, or the program that writes would be stopped.
  for await (const piece of bytes) {
    reading.push(piece);
    if (reading.fault && !reading.feed) break;
  }
  reading.end();
  if (!reading.feed) throw reading.fault;
  if (!reading.fault) hub.warn(`${name} has ended. The studio goes on running.`);
}

export function checkFollowable(file: string): void {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`--follow: ${file} is a folder, and not a log.`);
    }
  } catch (error) {
    throw diskFault("read", file, error);
  }
}

/** Follows a file by its name until `signal`. Each time that it starts over, it is a new feed. */
export async function followFile(hub: Hub, file: string, signal?: AbortSignal): Promise<void> {
  if (statSync(file, { throwIfNoEntry: false })?.isFIFO()) return followStream(hub, file, createReadStream(file));
  const lineage = `file-${createHash("sha256").update(resolve(file)).digest("hex").slice(0, 16)}-`;
  for (let isFirst = true; !signal?.aborted; isFirst = false) {
    const reading = new Reading(hub, file, { id: lineage + Date.now(), ...(isFirst && { lineage }) });
    await readOn(hub, file, reading, signal);
    if (reading.feed && !reading.fault) reading.feed.update({ status: "ended" });
    // So that no two feeds have the same time in their ids.
    await setTimeout(LOOK_MS);
  }
}

/** Resolves once the file has been truncated or replaced. */
async function readOn(hub: Hub, file: string, reading: Reading, signal?: AbortSignal): Promise<void> {
  const tail = new Tail(file);
  let told: string | undefined;
  while (!signal?.aborted) {
    const { piece, trouble } = look(tail, file);
    if (!piece) return;
    if (trouble !== told && !reading.fault) {
      if (trouble) hub.warn(trouble);
      reading.feed?.update({ status: trouble ? "broken" : "live" });
    }
    told = trouble;
    const wasSound = !reading.fault;
    if (piece.length > 0) reading.push(piece);
    if (wasSound && reading.fault && !reading.feed) hub.warn(`${reading.fault.message} Waiting for it to be replaced.`);
    if (piece.length === 0 && reading.feed?.info.behind) reading.feed.update({ behind: false });
    await (piece.length > 0 ? setImmediate() : setTimeout(LOOK_MS));
  }
}

function look(tail: Tail, file: string): { piece: Uint8Array | undefined; trouble?: string } {
  try {
    return { piece: tail.read() };
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
    const trouble = isAbsent ? `${file} is not there. Waiting for it.` : messageOf(diskFault("read", file, error));
    return { piece: new Uint8Array(), trouble };
  }
}
