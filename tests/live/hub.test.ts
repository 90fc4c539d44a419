import { describe, expect, it } from "vitest";
import { createGame, writeLog } from "arcana-engine";
import { parseOrigin } from "../../engine/cli/site/loopback.ts";
import { consoleWarnings, link, soon, startHub } from "./support.ts";

const game = createGame();
const [one, two] = [game.playRound(), game.playRound()];
const { header } = game.log;
const hello = { type: "hello", protocol: 1, id: "port", name: "Port", header };

describe("the server", () => {
  it("takes games from programs, loopback and named origins, and orders from its own page alone", async () => {
    const studio = await startHub({ origins: [parseOrigin("https://Game.example:443/play")] });
    const admits = (path, options) =>
      studio.open(path, options).then(
        () => true,
        ({ message }) => !message.includes("403"),
      );
    for (const origin of [
      undefined,
      "http://localhost:5173",
      "http://[::1]:80",
      "http://a.localhost",
      "https://game.example",
    ]) {
      expect(await admits("live", { origin }), origin).toBe(true);
      expect(await admits("live/pages", { origin }), origin).toBe(false);
    }
    for (const origin of [
      "null",
      "null",
      "http://game.example",
      "http://localhost.example",
      "http://127.0.0.1.example",
    ]) {
      expect(await admits("live", { origin }), origin).toBe(false);
    }
    expect(studio.warnings).toHaveLength(4);
    expect(studio.warnings[1]).toMatch(/"http:\/\/game.example".*--allow-origin/);
    expect(await admits("live/pages", { origin: studio.url })).toBe(true);
    const renamed = { origin: "http://other.example", headers: { host: "other.example" } };
    expect(await admits("live/pages", renamed)).toBe(false);
    expect(await admits("live", { headers: renamed.headers })).toBe(false);
  });

  it("tells any page that it is there, and nothing more", async () => {
    const { url } = await startHub();
    const [knock, feed] = [await fetch(`${url}/live`), await fetch(`${url}/live/feeds/a`)];
    const readers = [knock, feed].map(({ headers }) => headers.get("cross-origin-resource-policy"));
    expect([await knock.text(), ...readers]).toEqual(["", "cross-origin", "same-origin"]);
  });

  it.each(["*", "game.example", "localhost:5173", "https://*.example"])("takes %s for no origin", (text) => {
    expect(() => parseOrigin(text)).toThrow("is not one origin");
  });

  const next = one.length + 1;
  it.each([
    ["a faulty field", [...one, { ...two[0], bet: "25" }], `event ${next}: bet: `],
    ["a round again", [...one, ...one], `event ${next}: seq: must be ${next}, not 1`],
    ["half a round", [...one, ...two.slice(0, 3)], `event ${next + 2}: the message ends within a round`],
  ])("names the place of %s, and keeps what came before", async (_, events, message) => {
    const studio = await startHub();
    const { send, heard } = await studio.open("live");
    send(hello);
    send({ type: "events", events });
    await soon(() => heard).toEqual([
      { type: "have", seq: 0 },
      { type: "refused", message: expect.stringContaining(message) },
    ]);
    expect(studio.feed()).toMatchObject({ status: "refused", fault: expect.stringContaining(`Port: ${message}`) });
    expect(await studio.textOf()).toBe(writeLog({ header, events: one }));
  });

  it.each([
    ["{", "not valid JSON"],
    [{ ...hello, protocol: 2 }, "protocol 2"],
    [{ ...hello, id: "../x" }, "hello: id: "],
    [{ ...hello, header: { ...header, start: { balance: -1 } } }, "start.balance"],
    [{ ...hello, header: { ...header, start: { balance: 1 } } }, "another log has this id"],
  ])("refuses a faulty greeting, and disturbs no other client: %#", async (greeting, message) => {
    const studio = await startHub();
    const [first, second] = [await studio.open("live"), await studio.open("live")];
    first.send(hello);
    await soon(() => first.heard).toHaveLength(1);
    second.send(greeting);
    await soon(() => second.heard).toEqual([{ type: "refused", message: expect.stringContaining(message) }]);
    expect(studio.hub.feeds.list).toMatchObject([{ status: "live" }]);
  });

  it("forgets what has ended to stay within its limits, and then refuses, while the game plays on", async () => {
    const warnings = consoleWarnings();
    const studio = await startHub({ limits: { feeds: 1, heldBytes: 8192 } });
    const [old, busy, extra] = [createGame(), createGame(), createGame()];
    old.playRound();
    await link(old, studio.url).close();
    await soon(() => studio.feed().status).toBe("ended");
    link(busy, studio.url, { name: "Busy" });
    await soon(() => studio.hub.feeds.list).toMatchObject([{ name: "Busy" }]);
    link(extra, studio.url);
    await soon(warnings).toEqual([expect.stringContaining("follows 1 games already")]);
    for (let round = 0; round < 20; round++) busy.playRound();
    await soon(() => warnings()[1]).toContain("more than 8 KiB");
    expect(writeLog(busy.log).startsWith(await studio.textOf())).toBe(true);
    expect(busy.playRound()[0].round).toBe(21);
  });
});
