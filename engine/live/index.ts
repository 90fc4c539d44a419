// The entry `arcana-engine/live`. Whatever is exported here keeps working in every later release. Node gets `node.ts`.
import { fromEvent, Subscription } from "rxjs";
import type { AnyGame } from "../define/definition.ts";
import type { Game } from "../game/game.ts";
import { connectOn } from "./connect.ts";
import type { Platform } from "./link.ts";
import type { StudioLink, StudioOptions } from "./types.ts";

export type { StudioLink, StudioOptions };

const BROWSER: Platform = {
  // A browser logs each connection that fails.
  longestWaitMs: 10_000,
  defaultName: () => globalThis.document?.title,
  // It knocks first, as Firefox holds back a WebSocket for up to a minute where earlier ones have failed.
  open(url, listeners) {
    const closed = new AbortController();
    let socket: WebSocket | undefined;
    fetch(url.replace(/^ws/, "http"), { method: "HEAD", mode: "no-cors", signal: closed.signal })
      .then(() => (socket = Object.assign(new WebSocket(url), listeners)))
      .catch(listeners.onclose);
    return { send: (text) => socket!.send(text), close: (code) => (socket ? socket.close(code) : closed.abort()) };
  },
  later(work, ms) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
  // Whoever has just started a studio comes back to the game's window. A worker has none.
  watch: (link) =>
    globalThis.window ? fromEvent(window, "focus").subscribe(() => link.connect()) : Subscription.EMPTY,
};

/** Shows a game's rounds in the studio, whenever one runs, and lets the studio force and retime them. */
export function connectStudio<G extends AnyGame>(game: Game<G>, options: StudioOptions = {}): StudioLink {
  return connectOn(BROWSER, game, options);
}
