// How a page hears of the logs that its server follows.
import { catchError, concat, defer, EMPTY, map, of, repeat, tap, timer, type Observable } from "rxjs";
import { webSocket, type WebSocketSubject } from "rxjs/webSocket";
import {
  FEED_PATH,
  LIVE_TAG,
  PAGE_PATH,
  type FeedInfo,
  type FromPage,
  type ToPage,
} from "../../engine/live/for-studio.ts";

export interface Line {
  /** All the feeds, whenever one changes. Undefined when the server is lost. */
  readonly feeds$: Observable<readonly FeedInfo[] | undefined>;
  send(message: FromPage): void;
  /** See `FEED_PATH`. Undefined where the server or the feed is gone. */
  read(feed: string, query?: string): Promise<string | undefined>;
}

const RETRY_MS = 500;
const LONGEST_RETRY_MS = 4_000;

/** A static site has none. */
export function pagesLine(): Line | undefined {
  return document.querySelector(`meta[name="${LIVE_TAG}"]`) ? lineTo(location.origin) : undefined;
}

export function lineTo(origin: string): Line {
  let socket: WebSocketSubject<ToPage | FromPage> | undefined;
  let failures = 0;
  const heard$ = defer(() => (socket = webSocket(`${origin.replace(/^http/, "ws")}/${PAGE_PATH}`))).pipe(
    map((message) => (message as ToPage).feeds),
    tap(() => (failures = 0)),
    catchError(() => EMPTY),
  );
  return {
    feeds$: concat(heard$, of(undefined)).pipe(
      repeat({ delay: () => timer(Math.min(RETRY_MS * ++failures, LONGEST_RETRY_MS)) }),
    ),
    send: (message) => socket?.next(message),
    read: (feed, query = "") =>
      fetch(`${origin}/${FEED_PATH}${feed}?${query}`)
        .then((response) => (response.ok ? response.text() : undefined))
        .catch(() => undefined),
  };
}
