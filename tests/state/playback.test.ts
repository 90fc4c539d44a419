import { matchPattern, readLog, spinResultOf, stateAt, verifyLog, writeLog } from "arcana-engine";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { playedLogs } from "../support/arbitraries.ts";
import { ofType } from "../support/rounds.ts";

const rules = vi.hoisted(() => ({ stubbed: false }));

/** A module whose every function and class throws while the rules are stubbed. */
async function stub(original: () => Promise<object>) {
  const guard = (trap: "apply" | "construct") => (target, a, b) => {
    if (rules.stubbed) throw new Error("The rules were run.");
    return Reflect[trap](target, a, b);
  };
  const handler = { apply: guard("apply"), construct: guard("construct") };
  const entries = Object.entries(await original());
  return Object.fromEntries(
    entries.map(([name, it]) => [name, typeof it === "function" ? new Proxy(it, handler) : it]),
  );
}

vi.mock("../../engine/rules/round.ts", (original) => stub(original));
vi.mock("../../engine/games/tarot/base/pays.ts", (original) => stub(original));
vi.mock("../../engine/rules/stream.ts", (original) => stub(original));
vi.mock("../../engine/rules/table.ts", (original) => stub(original));

it("plays a log back with the rules, the pays and the generator stubbed to throw", () => {
  const texts = fc.sample(playedLogs, 25).map((log) => writeLog(log));
  rules.stubbed = true;
  for (const text of texts) {
    const log = readLog(text);
    for (const { seq, win } of ofType(log.events, "SpinSettled")) {
      expect(spinResultOf(stateAt(log, seq)).totalPayout).toBe(win);
    }
    expect(stateAt(log).balance).toBe(matchPattern(log, "RoundEnded").at(-1)!.balance);
    expect(() => verifyLog(log)).toThrow("The rules were run.");
  }
});
