import { createHash } from "node:crypto";
import type { Turn } from "../../events/turns.ts";
import { BATCH_EVENTS, type FeedInfo } from "../../live/protocol.ts";
import type { AnyHeader } from "../../log/header.ts";
import { checkFitsInMemory } from "../../log/read.ts";
import { eventLines } from "../../log/write.ts";

export type FeedName = Pick<FeedInfo, "id" | "name" | "kind" | "lineage">;

/** Whoever holds a feed. */
export interface Keeper {
  /** Throws an InputError where so many more bytes cannot be held. */
  makeRoom(bytes: number): void;
  changed(): void;
}

/** A log that grows, kept as checked text for any page that asks, now or later. */
export class Feed {
  info: FeedInfo;
  bytes = 0;
  readonly header: AnyHeader;
  /** The lines of each turn, by the position before it. */
  private readonly turns = new Map<number, { readonly lines: Buffer; readonly end: number }>();
  private readonly keeper: Keeper;

  constructor(name: FeedName, header: AnyHeader, keeper: Keeper) {
    this.info = { ...name, behind: name.lineage !== undefined, status: "live", length: 0 };
    this.header = header;
    this.keeper = keeper;
  }

  update(changes: Partial<FeedInfo>): void {
    this.info = { ...this.info, ...changes };
    this.keeper.changed();
  }

  add(turn: Turn): void {
    const end = this.info.length + turn.length;
    checkFitsInMemory(end);
    const lines = Buffer.from(eventLines(turn));
    this.keeper.makeRoom(lines.length);
    this.bytes += lines.length;
    this.turns.set(this.info.length, { lines, end });
    this.update({ length: end });
  }

  /** The next batch of whole turns. */
  linesAfter(position: number): Buffer {
    return Buffer.concat([...this.between(position, position + BATCH_EVENTS)]);
  }

  digestTo(position: number): string {
    const hash = createHash("sha256");
    for (const lines of this.between(0, position)) hash.update(lines);
    return hash.digest("base64");
  }

  private *between(from: number, to: number): Generator<Buffer> {
    for (let at = from, turn; at < to && (turn = this.turns.get(at)); at = turn.end) yield turn.lines;
  }
}
