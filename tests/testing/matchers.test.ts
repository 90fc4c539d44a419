import { readFileSync } from "node:fs";
import { createGame, presets, readLog, verifyLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { cells, lands, only, playRound, QUIET, rolls, tarot } from "../support/rounds.ts";

/** RoundStarted, SpinStarted, five ReelLanded (seq 3 to 7), SpinSettled and RoundEnded. */
const quiet = () => playRound({ grids: lands(QUIET) });
const death = () =>
  playRound({
    config: { symbols: [{ id: "MOON", tier: "LOW", baseWeight: 1, payValues: [0] }] },
    tarots: tarot("DEATH", 0, 1),
    grids: lands(QUIET.replace("COIN  SWORD", "MOON MOON"), 1),
    draws: rolls(1, "death.slashes", 2),
  });

function failureOf(assertion: () => void): string {
  try {
    assertion();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error("The assertion passed.");
}

describe("toContainEvent", () => {
  it("takes a game, a log or events", () => {
    const game = createGame();
    const events = game.addCredits(7);
    for (const subject of [game, game.log, events, structuredClone(events)]) {
      expect(subject).toContainEvent({ type: "CreditsAdded", amount: 7 });
      expect(subject).not.toContainEvent({ type: "CreditsAdded", amount: 8 });
    }
  });

  it("takes patterns, nested parts and Vitest's own matchers", () => {
    const events = death();
    expect(events).toContainEvent("FeatureTriggered(feature=DEATH) -> ClusterSlashed(symbol=MOON)");
    expect(events).not.toContainEvent("ClusterSlashed -> FeatureTriggered");
    expect(events).toContainEvent({ type: "ClusterSlashed", symbol: "MOON", cells: [{ col: 0 }, { col: 1 }] });
    expect(events).toContainEvent({ type: "ModeExited", win: expect.any(Number) });
    expect(events).not.toContainEvent({ type: "ModeExited", win: expect.any(String) });
  });

  it("holds a list to its length and order", () => {
    expect(quiet()).toContainEvent({ type: "ReelLanded", symbols: ["COIN", "CUP", "KEY"] });
    expect(quiet()).not.toContainEvent({ type: "ReelLanded", symbols: ["CUP", "COIN", "KEY"] });
    expect(quiet()).not.toContainEvent({ type: "ReelLanded", symbols: ["COIN", "CUP"] });
  });

  it.each([
    [{ type: "LineWin" }, 'unknown event type "LineWin". Did you mean "LineWon"?'],
    [{ type: "LineWon", payot: 5 }, 'unknown LineWon field "payot". Did you mean "payout"?'],
    [{ type: "LineWon", cells: [{ column: 1 }] }, 'unknown LineWon field "cells.column"'],
    [{ type: "LineWon", symbol: "KNIG" }, 'unknown symbol "KNIG". Did you mean "KING"?'],
    [{ type: "FeatureTriggered", feature: "DEATHS" }, 'Did you mean "DEATH"?'],
    ["LineWon(symbol=KNIG)", 'Did you mean "KING"?'],
    [{ payout: 5 }, "an object with a type"],
    [undefined, "an object with a type"],
  ])("refuses %j, on which .not would always pass", (expected, message) => {
    expect(failureOf(() => expect(quiet()).not.toContainEvent(expected))).toContain(message);
  });

  it.each([undefined, 5, {}, [1], createGame().state])("refuses a subject that holds no events", (subject) => {
    expect(failureOf(() => expect(subject).not.toContainEvent("LineWon"))).toContain("a game, a log or a list");
  });
});

describe("sequences", () => {
  it("allows gaps, but only in order, and uses each event once", () => {
    expect(quiet()).toContainSequence(["SpinStarted", { type: "ReelLanded", col: 3 }, "RoundEnded"]);
    expect(quiet()).not.toContainSequence(["RoundEnded", "SpinStarted"]);
    expect(quiet()).not.toContainSequence(["SpinSettled", "SpinSettled"]);
    expect(failureOf(() => expect(quiet()).toContainSequence([]))).toContain("at least one event");
  });

  it("allows no more, no fewer and no other order when exact", () => {
    const ends = only(quiet(), "RoundStarted", "RoundEnded");
    expect(ends).toMatchSequence(["RoundStarted", { type: "RoundEnded", win: 0 }]);
    expect(ends).not.toMatchSequence(["RoundEnded", "RoundStarted"]);
    expect(failureOf(() => expect(ends).toMatchSequence(["RoundStarted"]))).toContain("Expected: no more events");
    expect(failureOf(() => expect(ends).toMatchSequence(["*", "*", "*"]))).toContain("Received: no more events");
  });
});

describe("a failure", () => {
  const wrongSlash = {
    type: "ClusterSlashed",
    symbol: "MOON",
    direction: "vertical",
    cells: cells("0,0 1,0"),
  } as const;

  it("shows how far the match got, the difference, and the grid that the event met", () => {
    const message = failureOf(() => expect(death()).toContainSequence(["ModeEntered", wrongSlash, "ModeExited"]));
    expect(message).toMatch(/^Matched 1 of 3 expected events:\n {2}✓ seq \d+ ModeEntered/);
    expect(message).toContain('\n  direction: expected "vertical", received "horizontal"\n\n');
    expect(message).toMatch(/seed 1, round 1, spin 1\):\n +0 +1 +2 +3 +4\n +0 +MOON +MOON +DICE/);
  });

  it("saves a replay with its config, even from a few picked events, and points at the difference", () => {
    const [slash] = only(death(), "ClusterSlashed");
    const message = failureOf(() => expect([slash]).toMatchSequence([wrongSlash]));
    const [, file, seq] = /npx arcana studio (\S+) --at (\d+)$/.exec(message)!;
    const log = readLog(readFileSync(file!));
    expect(log.header.config.symbols.at(-1)!.id).toBe("MOON");
    expect(log.events[Number(seq) - 1]).toStrictEqual(slash);
    expect(verifyLog(log)).toMatchObject({ ok: true });
  });

  it("shows the whole landed grid for a difference in one reel", () => {
    const message = failureOf(() => expect(quiet()).toContainEvent("ReelLanded(col=0, symbols=KING)"));
    expect(message).toMatch(/as it landed.*\n.*\n +0 +COIN +SWORD +DICE +COIN +SWORD\n/);
  });

  it("says when an event is out of order", () => {
    const message = failureOf(() => expect(quiet()).toContainSequence(["SpinSettled", "SpinStarted"]));
    expect(message).toContain("It comes too early, at seq 2 SpinStarted");
  });

  it("says at which step a pattern stops", () => {
    const message = failureOf(() => expect(quiet()).toContainEvent("SpinStarted -> SpinSettled(win>0) -> RoundEnded"));
    expect(message).toContain("It stops before step 2, after seq 2 SpinStarted");
    expect(message).toContain("win: expected > 0, received win 0");
  });

  it("names the event that should be absent", () => {
    const message = failureOf(() => expect(quiet()).not.toContainEvent({ type: "ReelLanded", col: 4 }));
    expect(message).toMatch(/^Expected no { type: "ReelLanded", col: 4 }\.[^]*seq 7 ReelLanded[^]*--at 7$/);
  });

  it("says how to get a replay where events know no log", () => {
    const copies = structuredClone(createGame({ config: presets.ways }).playRound());
    expect(failureOf(() => expect(copies).toContainEvent("CreditsAdded"))).toContain("Give expect() the game");
  });
});
