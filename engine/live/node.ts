// The entry `arcana-engine/live` in Node, where a link must never be what keeps a process alive.
import { fromEvent, share } from "rxjs";
import WebSocket from "ws";
import { connectOn } from "./connect.ts";
import type * as entry from "./index.ts";
import type { Platform, Socket } from "./link.ts";

/** One listener each, however many games are linked. */
const idle$ = fromEvent(process, "beforeExit").pipe(share());
const exit$ = fromEvent(process, "exit").pipe(share());

const NODE: Platform = {
  longestWaitMs: 2_000,
  defaultName: () => process.argv[1]?.split(/[\\/]/).at(-1),
  open(url, listeners) {
    const socket = new WebSocket(url, {
      finishRequest: (request) => void request.on("socket", (socket) => socket.unref()).end(),
    });
    // A close follows an error, and no studio is no fault.
    return Object.assign(socket, listeners, { onerror: () => undefined }) as Socket;
  },
  later(work, ms) {
    const timer = setTimeout(work, ms).unref();
    return () => clearTimeout(timer);
  },
  watch(link) {
    const watching = idle$.subscribe(() => void link.flush());
    watching.add(exit$.subscribe(() => link.end()));
    return watching;
  },
};

export const connectStudio: typeof entry.connectStudio = (game, options = {}) => connectOn(NODE, game, options);
