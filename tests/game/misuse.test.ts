import * as arcana from "arcana-engine";
import { expect, it } from "vitest";

const game = arcana.createGame({ seed: 1 });
const events = game.playRound();
const text = arcana.writeLog(game.log);

it.each(["stateAt", "verifyLog", "writeLog", "cutLog", "diffLogs"])("%s says what it got in place of a log", (name) => {
  expect(() => arcana[name](events)).toThrow(
    new arcana.InputError("expected a log, as readLog and game.log give, not a list."),
  );
  for (const wrong of [text, undefined, null, game.state]) expect(() => arcana[name](wrong)).toThrow(/^expected a log/);
});

it("names the order of matchPattern's arguments", () => {
  expect(() => arcana.matchPattern("LineWon", events)).toThrow(/events, and then the pattern, not "LineWon"/);
  expect(() => arcana.matchPattern(events)).toThrow("expected a pattern as text, not undefined.");
});

it("says that spinResultOf takes a state", () => {
  expect(() => arcana.spinResultOf(events)).toThrow(/^expected a state, .* not a list/);
});
