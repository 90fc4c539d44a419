import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { asyncScheduler, startWith, throttleTime } from "rxjs";
import { WebSocketServer, type WebSocket } from "ws";
import { z } from "zod";
import { quote } from "../../input/errors.ts";
import { CLIENT_PATH, FEED_PATH, LIVE_LIMITS, PAGE_PATH, type ToPage } from "../../live/protocol.ts";
import { headerSchema } from "../../log/header.ts";
import { headerLine } from "../../log/write.ts";
import { isFromAllowed, isFromStudio, isToLoopback } from "../site/loopback.ts";
import { Clients } from "./clients.ts";
import { Feeds } from "./feeds.ts";

const { cues, overrides } = headerSchema.shape;
const fromPageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("force"), feed: z.string(), force: z.looseObject({}).optional(), keep: z.boolean() }),
  z.object({ type: z.literal("timings"), feed: z.string(), cues, overrides }),
]);

const TELL_MS = 50;
/** A site that keeps changing its name cannot fill the terminal. */
const MOST_STRANGERS = 20;

/** Stands between the games and files that grow, and the studio's pages. A page is told what there is, and fetches it. */
export class Hub {
  readonly feeds: Feeds;
  readonly warn: (message: string) => void;
  private readonly clients: Clients;
  private readonly origins: readonly string[];
  private readonly strangers = new Set<string>();
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: LIVE_LIMITS.messageBytes });

  /** `origins` may link their games, beside those on loopback. */
  constructor(origins: readonly string[], warn: (message: string) => void, feeds: Feeds = new Feeds()) {
    this.origins = origins;
    this.warn = warn;
    this.feeds = feeds;
    this.clients = new Clients(feeds, warn);
  }

  /** Answers a request for a WebSocket. */
  admit(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const serve = isToLoopback(request) ? this.serviceFor(request) : undefined;
    if (serve) return this.sockets.handleUpgrade(request, socket, head, serve);
    socket.on("error", () => undefined);
    socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n", () => socket.destroy());
  }

  serves(path: string): boolean {
    return path === `/${CLIENT_PATH}` || path.startsWith(`/${FEED_PATH}`);
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    const [path, search] = request.url!.split("?");
    if (path === `/${CLIENT_PATH}`) {
      return void response
        .writeHead(200, { "Cross-Origin-Resource-Policy": "cross-origin", "Content-Length": 0 })
        .end();
    }
    const query = new URLSearchParams(search);
    const feed = this.feeds.get(path!.slice(FEED_PATH.length + 1));
    response.writeHead(feed ? 200 : 404, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
    if (!feed) response.end("Not found.\n");
    else if (query.has("after")) response.end(feed.linesAfter(Number(query.get("after"))));
    else if (query.has("digest")) response.end(feed.digestTo(Number(query.get("digest"))));
    else response.end(headerLine(feed.header));
  }

  /** Breaks every connection. */
  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private serviceFor(request: IncomingMessage): ((socket: WebSocket) => void) | undefined {
    if (request.url === `/${PAGE_PATH}` && isFromStudio(request)) return (socket) => this.servePage(socket);
    if (request.url !== `/${CLIENT_PATH}`) return undefined;
    if (isFromAllowed(request, this.origins)) return (socket) => this.clients.serve(socket);
    const origin = request.headers.origin!;
    if (!this.strangers.has(origin) && this.strangers.size < MOST_STRANGERS) {
      this.strangers.add(origin);
      this.warn(`turned away a page from ${quote(origin)}. If that is your game, name it with --allow-origin.`);
    }
    return undefined;
  }

  private servePage(socket: WebSocket): void {
    const told = this.feeds.changed$
      .pipe(throttleTime(TELL_MS, asyncScheduler, { leading: false, trailing: true }), startWith(undefined))
      .subscribe(() => socket.send(JSON.stringify({ feeds: this.feeds.list } satisfies ToPage)));
    socket.on("message", (data) => {
      try {
        this.clients.pass(fromPageSchema.parse(JSON.parse(String(data))));
      } catch {
        socket.terminate();
      }
    });
    // A close follows.
    socket.on("error", () => undefined);
    socket.on("close", () => told.unsubscribe());
  }
}
