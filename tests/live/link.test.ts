import { describe, expect, it } from "vitest";
import { createGame, presets, readLog, verifyLog, writeLog } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { connectStudio } from "arcana-engine/live";
import { createPlayer } from "arcana-engine/timeline";
import { Forcing } from "../../engine/live/forcing.ts";
import { consoleWarnings, DEATH, link, soon, startHub } from "./support.ts";

const sheetOf = (duration: number) => ({ cues: [{ name: "all", pattern: "*", duration, wait: true }] });
const forceOf = (events) => events[0].force;

/** A linked game, and a page. `order` resolves once the game has heard what the page said. */
async function steered(game = createGame()) {
  const studio = await startHub();
  const linked = link(game, studio.url);
  await soon(() => studio.feed()?.status).toBe("live");
  const page = await studio.open("live/pages", { origin: studio.url });
  let mark = 1_000_000;
  let heard;
  linked.timings$.subscribe(({ overrides }) => (heard = overrides[0]?.seq));
  async function order(message) {
    const feed = studio.feed().id;
    page.send({ feed, ...message });
    // Messages keep their order.
    page.send({ feed, type: "timings", cues: message.cues, overrides: [{ seq: ++mark, cue: "none" }] });
    await soon(() => heard).toBe(mark);
  }
  return { game, studio, linked, order };
}

describe("a linked game", () => {
  it("sends all that it played before, and then each turn, apart from any other game", async () => {
    const studio = await startHub();
    const [first, second] = [createGame({ config: presets.wand, balance: 1e6 }), createGame({ game: reels })];
    for (let round = 0; round < 400; round++) first.playRound();
    link(first, studio.url, { name: "First" });
    await soon(() => studio.feed()?.length).toBe(first.log.events.length);
    link(second, studio.url, { name: "Second" });
    second.playRound();
    first.addCard(presets.wand.wand.cards[0].id);
    await soon(() => studio.hub.feeds.list).toMatchObject([
      { name: "First", length: first.log.events.length },
      { name: "Second", length: second.log.events.length },
    ]);
    expect([await studio.textOf(0), await studio.textOf(1)]).toEqual([writeLog(first.log), writeLog(second.log)]);
  });

  it("finds a studio that starts later, and catches up after a break and a restart", async () => {
    const warnings = consoleWarnings();
    const { url, port, stop } = await startHub();
    await stop();
    const game = createGame();
    const linked = link(game, url);
    game.playRound();
    await new Promise((resolve) => setTimeout(resolve, 50));
    let studio = await startHub({ port });
    const isLevel = () => soon(() => studio.hub.feeds.list).toMatchObject([{ length: game.log.events.length }]);
    await isLevel();
    const { id } = studio.feed();

    studio.hub.close();
    game.playRound();
    await soon(() => studio.feed().status).toBe("broken");
    await isLevel();
    expect(await studio.textOf()).toBe(writeLog(game.log));

    await studio.stop();
    game.playRound();
    studio = await startHub({ port });
    await linked.close();
    expect(await studio.textOf()).toBe(writeLog(game.log));
    await soon(studio.feed).toMatchObject({ id, status: "ended" });
    expect(warnings()).toEqual([]);
  });

  it("refuses what is no game, no address, or a second link", async () => {
    const { url } = await startHub();
    const game = createGame();
    expect(() => connectStudio(game.log, { url })).toThrow("takes what createGame returns");
    expect(() => connectStudio(game, { url: "4717" })).toThrow(
      'url: must be the address that the studio prints, not "4717"',
    );
    link(game, url);
    expect(() => connectStudio(game, { url })).toThrow("linked to a studio already");
  });
});

describe("a force from the studio", () => {
  it("is for the next round alone, unless it is kept, and leaves a log that verifies", async () => {
    const { game, studio, order } = await steered();
    const { playRound } = game;
    await order({ type: "force", force: DEATH, keep: false });
    expect(studio.feed().order.force).toEqual(DEATH);
    expect([playRound({ force: { tarots: [] } }), playRound()].map(forceOf)).toEqual([DEATH, undefined]);
    await soon(() => studio.feed().order).toBeUndefined();

    await order({ type: "force", force: DEATH, keep: true });
    expect([playRound(), playRound()].map(forceOf)).toEqual([DEATH, DEATH]);
    await order({ type: "force", keep: true });
    expect(forceOf(playRound())).toBeUndefined();
    await soon(() => studio.feed().length).toBe(game.log.events.length);
    expect(verifyLog(readLog(await studio.textOf())).ok).toBe(true);
  });

  it("waits while there are no credits, and never fails a spin", async () => {
    const { game, studio, order } = await steered(createGame({ balance: 0 }));
    await order({ type: "force", force: { tarots: [{ tarotType: "T_MOON", columns: [0] }] }, keep: true });
    expect(() => game.playRound()).toThrow("not enough credits");
    game.addCredits(100);
    expect(game.playRound()[0]).toEqual({ seq: 2, type: "RoundStarted", seed: 1, round: 1, betPerLine: 1, bet: 25 });
    await soon(studio.feed).toMatchObject({
      order: undefined,
      outcome: { refused: expect.stringContaining("T_MOON") },
    });
  });

  it("is played once, though a break has the studio say it twice", () => {
    const reports = [];
    const forcing = new Forcing((outcome) => reports.push(outcome));
    const dealt = [1, 2].map(() => {
      forcing.take({ id: "a", force: DEATH, keep: false });
      return forcing.play((force) => force);
    });
    expect(dealt).toEqual([DEATH, undefined]);
    expect(reports).toEqual([{ id: "a" }, { id: "a" }]);
  });

  it("does not outlast the studio", async () => {
    const { game, studio, order } = await steered(createGame({ balance: 1e6 }));
    await order({ type: "force", force: DEATH, keep: true });
    await studio.stop();
    await soon(() => forceOf(game.playRound())).toBeUndefined();
  });
});

describe("timings from the studio", () => {
  it("start from the player's own sheet, and reach it in mid-clip, and any later player", async () => {
    const game = createGame();
    const player = createPlayer(game, { cues: sheetOf(100) });
    const { studio, linked, order } = await steered(game);
    expect(readLog(await studio.textOf()).header.cues).toMatchObject(sheetOf(100));
    game.playRound();
    player.tick(50);

    await order({ type: "timings", cues: sheetOf(1000) });
    expect(player.tick(250).playing).toMatchObject([{ event: { seq: 1 }, progress: 0.75 }]);
    const later = createPlayer(game);
    game.addCredits(1);
    expect(later.tick(100).playing).toMatchObject([{ progress: 0.1 }]);
    const seen = [];
    linked.timings$.subscribe(({ cues }) => seen.push(cues));
    expect(seen).toMatchObject([sheetOf(1000)]);
  });
});
