// What a client, the studio's server and its pages say to each other: a JSON object in each WebSocket message.
import type { AnyEvent } from "../events/types.ts";
import type { AnyHeader } from "../log/header.ts";
import type { Timings } from "../timeline/retime.ts";

export const PROTOCOL = 1;
/** A plain request to it gets an empty answer, from which a page learns that a studio is there. */
export const CLIENT_PATH = "live";
export const PAGE_PATH = "live/pages";
/** With a feed's id, its header. With `?after=SEQ` too, its next turns, and with `?digest=SEQ` the SHA-256 of those so far. */
export const FEED_PATH = "live/feeds/";
/** The tag that tells a page that its server has feeds. */
export const LIVE_TAG = "arcana-live";

export const LIVE_LIMITS = {
  messageBytes: 64 * 2 ** 20,
  /** Of all the logs that a server holds. */
  heldBytes: 2 ** 30,
  feeds: 100,
  nameLength: 100,
} as const;

/** Whole turns are sent until a message has about this many events. */
export const BATCH_EVENTS = 4_000;

export interface ForceOrder {
  /** A client plays each order once, however often it is told. */
  readonly id: string;
  readonly force: object;
  /** For every round, and not only the next. */
  readonly keep: boolean;
}

/** The client has played an order's round. Where its game refused the force, the round went without. */
export interface ForceOutcome {
  readonly id: string;
  readonly refused?: string | undefined;
}

export type FromClient =
  | {
      readonly type: "hello";
      readonly protocol: number;
      readonly id: string;
      readonly name: string;
      readonly header: AnyHeader;
    }
  | { readonly type: "events"; readonly events: readonly AnyEvent[] }
  | ({ readonly type: "forced" } & ForceOutcome);

export type ToClient =
  | { readonly type: "have"; readonly seq: number }
  | { readonly type: "force"; readonly order?: ForceOrder | undefined }
  | ({ readonly type: "timings" } & Timings)
  | { readonly type: "refused"; readonly message: string };

/** `broken`: it may come back. `refused`: something in it was faulty, and nothing after that is taken. */
export type FeedStatus = "live" | "broken" | "ended" | "refused";

/** A log that is growing, as a page is told of it. */
export interface FeedInfo {
  /** Never that of another log. */
  readonly id: string;
  readonly name: string;
  /** Only a client can be forced and retimed. */
  readonly kind: "client" | "file";
  /** The ids that an earlier server gave to this file start so. */
  readonly lineage?: string | undefined;
  /** Set until what the file held at first has been read. Only then can it be told from those. */
  readonly behind?: boolean | undefined;
  readonly status: FeedStatus;
  /** The `seq` of the last event of its last whole turn. */
  readonly length: number;
  /** What is wrong with it, in words. */
  readonly fault?: string | undefined;
  readonly order?: ForceOrder | undefined;
  readonly outcome?: ForceOutcome | undefined;
}

export interface ToPage {
  /** Oldest first. */
  readonly feeds: readonly FeedInfo[];
}

export type FromPage =
  | { readonly type: "force"; readonly feed: string; readonly force?: object | undefined; readonly keep: boolean }
  | ({ readonly type: "timings"; readonly feed: string } & Timings);
