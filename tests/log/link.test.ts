import { createHash } from "node:crypto";
import { createGame, writeLog } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LINK_DICTIONARY } from "../../engine/log/link-dictionary.ts";
import { formatFragment, isLink, packLog, parseFragment, unpackLog } from "../../engine/log/link.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { sampleLog } from "./support.ts";

const log = sampleLog();

it("carries any log and its playhead", () => {
  fc.assert(
    fc.property(playedLogs, fc.nat(), fc.nat(7), (played, seq, eighths) => {
      const link = `https://example.test/a/b/${formatFragment({ log: packLog(played), at: seq + eighths / 8 })}`;
      const fragment = parseFragment(link);
      expect(isLink(link)).toBe(true);
      expect(fragment.at).toBe(seq + eighths / 8);
      expect(writeLog(unpackLog(fragment.log!))).toBe(writeLog(played));
    }),
    { numRuns: 20 },
  );
});

it("carries the title and notes", () => {
  expect(unpackLog(packLog(log))).toEqual(log);
});

it("keeps the link to a plain round short", () => {
  const game = createGame();
  game.playRound();
  expect(packLog(game.log).length).toBeLessThan(500);
});

it("keeps the dictionary that links already sent were packed with", () => {
  expect(createHash("sha256").update(LINK_DICTIONARY).digest("hex").slice(0, 16)).toBe("d5d931f207aff6d3");
});

it("reads a link that a mail program wrapped, or that ends a sentence", () => {
  expect(unpackLog(`${packLog(log).replace(/.{70}/g, "$&\n")}).`)).toEqual(log);
});

it("opens the whole rounds of a link that was cut short", () => {
  const { events, cutOff } = unpackLog(packLog(log).slice(0, -500));
  expect(events.at(-1)).toEqual(log.events.filter(({ type }) => type === "RoundEnded")[1]);
  expect(cutOff).toMatchObject({ seq: events.length + 1 });
});

it.each([
  ["2.abc", "link: has version 2"],
  ["abc", "link: holds no log"],
  ["1.H4sI", "was cut off within its header"],
  [`1.${"A".repeat(100)}`, "link: its gzip data is damaged"],
])("refuses %s", (packed, message) => {
  expect(() => unpackLog(packed)).toThrow(message);
});

it("leaves out a moment that makes no sense", () => {
  expect(parseFragment("#open=a%20b.jsonl&at=-1")).toEqual({ open: "a b.jsonl" });
});
