// How a page hears of the logs that its server follows.
import { catchError, concat, defer, EMPTY, map, of, repeat, retry, switchMap, timer, type Observable } from "rxjs";
import { webSocket, type WebSocketSubject } from "rxjs/webSocket";
import {
  FEED_PATH,
  LIVE_TAG,
  PAGE_PATH,
  type FeedInfo,
  type FromPage,
  type ToPage,
} from "../../../engine/live/for-studio.ts";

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

function lineTo(origin: string): Line {
  let socket: WebSocketSubject<ToPage | FromPage> | undefined;
  const heard$ = defer(() => (socket = webSocket(`${origin.replace(/^http/, "ws")}/${PAGE_PATH}`))).pipe(
    map((message) => (message as ToPage).feeds),
    catchError(() => EMPTY),
  );
  // Not by trying the WebSocket, which Firefox holds back for up to a minute where earlier ones have failed.
  const isBack$ = timer(RETRY_MS).pipe(
    switchMap(() => fetch(origin, { method: "HEAD" })),
    retry({ delay: (_, failures) => timer(Math.min(RETRY_MS * failures, LONGEST_RETRY_MS)) }),
  );
  return {
    feeds$: concat(heard$, of(undefined)).pipe(repeat({ delay: () => isBack$ })),
    send: (message) => socket?.next(message),
    read: (feed, query = "") =>
      fetch(`${origin}/${FEED_PATH}${feed}?${query}`)
        .then((response) => (response.ok ? response.text() : undefined))
        .catch(() => undefined),
  };
}
