import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { connectStudio } from "arcana-engine/live";
import { Feeds } from "../../engine/cli/live/feeds.ts";
import { Hub } from "../../engine/cli/live/hub.ts";
import { serveStudio } from "../../engine/cli/site/server.ts";

export const DEATH = { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }] };

export const soon = (read: () => unknown) => expect.poll(read, { interval: 10, timeout: 20_000 });

/** A studio's server without its page, on a port of the test's own. */
export async function startHub({ port = 0, origins = [], limits = undefined } = {}) {
  const warnings: string[] = [];
  const hub = new Hub(origins, (message) => warnings.push(message), new Feeds(limits));
  const server = await serveStudio(port, () => "", undefined, undefined, hub);
  const bound = server.address().port;
  const url = `http://127.0.0.1:${bound}`;
  async function stop() {
    hub.close();
    if (server.listening) await once(server.close(), "close");
  }
  onTestFinished(stop);

  /** A feed as a page gets it: as the text of a log. */
  async function textOf(at = 0) {
    const { id } = hub.feeds.list[at];
    const get = async (query = "") => (await fetch(`${url}/live/feeds/${id}?${query}`)).text();
    let text = await get();
    for (let more; (more = await get(`after=${text.split("\n").length - 2}`));) text += more;
    return text;
  }

  function open(path: string, options = {}) {
    const socket = new WebSocket(`ws://127.0.0.1:${bound}/${path}`, options);
    const heard = [];
    socket.on("message", (data) => heard.push(JSON.parse(String(data))));
    const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return once(socket, "open").then(() => ({ socket, heard, send }));
  }

  return { hub, url, port: bound, warnings, stop, textOf, open, feed: (at = 0) => hub.feeds.list[at] };
}

export function link(game, url: string, options = {}) {
  const linked = connectStudio(game, { url, ...options });
  onTestFinished(() => linked.close());
  return linked;
}

export function consoleWarnings() {
  const spy = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat();
}
