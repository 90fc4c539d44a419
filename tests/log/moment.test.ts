import { describe, expect, it } from "vitest";
import { createGame, cutLog, diffLogs, readLog, verifyLog, writeLog } from "arcana-engine";
import { rerunLog } from "../../engine/log/rerun.ts";
import { ofType } from "../support/rounds.ts";

const game = createGame({ seed: 9 });
for (let round = 0; round < 3; round++) game.playRound();
const [, second, third] = ofType(game.log.events, "RoundStarted").map(({ seq }) => seq);
const openingAt = (at) => ({ ...game.log, header: { ...game.log.header, title: "Look", at } });

describe("a log's moment", () => {
  it("is the header's last key, in a log of version 1, and is absent from a log without one", () => {
    const text = writeLog(openingAt(4.5));
    expect(text.split("\n")[0]).toMatch(/"version":1,.*"title":"Look","at":4.5}$/);
    expect(writeLog(readLog(text))).toBe(text);
    expect(writeLog(openingAt(undefined))).toBe(text.replace(',"at":4.5', ""));
  });

  it("is no difference between two logs", () => {
    expect(diffLogs(openingAt(4), openingAt(7))).toMatchObject({ same: true, settings: [] });
    expect(verifyLog(openingAt(4))).toEqual({ ok: true });
  });

  it("moves with its event into a cut, and stays out of a cut that lacks the event", () => {
    expect(cutLog(openingAt(second - 0.5), second).header.at).toBe(0.5);
    expect(cutLog(openingAt(third - 1), second).header.at).toBe(third - second);
    expect(cutLog(openingAt(second - 1), second).header.at).toBeUndefined();
    expect(cutLog(openingAt(third - 0.5), second).header.at).toBeUndefined();
  });

  it("moves with its event in a rerun", () => {
    expect(writeLog(rerunLog(openingAt(second + 0.3)).log)).toBe(writeLog(openingAt(second + 0.3)));
    // With no credits, the rerun must first add some, which is one more event.
    const { header, events } = openingAt(2.5);
    const broke = { header: { ...header, start: { balance: 0 } }, events };
    expect(rerunLog(broke).log.header.at).toBe(3.5);
  });
});
