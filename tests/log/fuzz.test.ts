import { gzipSync } from "node:zlib";
import { cutLog, diffLogs, presets, readLog, verifyLog, writeLog, type Log } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { layDocuments } from "../../engine/config/parse.ts";
import { ofType } from "../../engine/events/turns.ts";
import { readDocument, readWith } from "../../engine/input/document.ts";
import { packLog, unpackLog } from "../../engine/log/link.ts";
import { newHeader } from "../../engine/log/log.ts";
import { rerunLog } from "../../engine/log/rerun.ts";
import { Table } from "../../engine/rules/table.ts";
import { parseCueSheet } from "../../engine/timeline/cue-sheet.ts";
import { cueSheets, slot, vocabulary as tarotVocabulary } from "../support/tarot.ts";
import { draw, edited, eventIn, numRuns, odd, orRefused, textOf } from "./fuzzing.ts";
import { forced, sampleLog, wandLog } from "./support.ts";

const logs = [sampleLog(), wandLog()].map((log) => JSON.parse(JSON.stringify(log)) as Log);

function use(log: Log | undefined, near?: readonly number[]) {
  if (!log) return;
  expect(draw(log, near)).toEqual([]);
  const text = writeLog(log);
  expect(writeLog(readLog(text))).toBe(text);
  for (const { seq } of ofType(log.events, "RoundStarted").slice(-1)) readLog(writeLog(cutLog(log, seq)));
  const rerun = orRefused(() => rerunLog(log).log);
  if (rerun && !log.cutOff) expect(diffLogs(log, rerun).same || !verifyLog(log).ok).toBe(true);
}

const edits = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), odd), {
  minLength: 1,
  maxLength: 2,
});

it.each(logs)("reads or refuses a log with a field changed (%#)", (log) => {
  fc.assert(
    fc.property(eventIn(log), fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), odd, (at, picks, value) => {
      const events = (log.events as unknown[]).with(at, edited(log.events[at], picks, value));
      use(
        orRefused(() => readLog(textOf([log.header, ...events]))),
        [at + 1],
      );
    }),
    { numRuns },
  );
});

it.each(logs)("reads or refuses a log with an event dropped, or copied anywhere (%#)", (log) => {
  fc.assert(
    fc.property(eventIn(log), fc.option(eventIn(log), { freq: 2 }), (at, from) => {
      const spliced = from === null ? log.events.toSpliced(at, 1) : log.events.toSpliced(at, 0, log.events[from]!);
      const events = spliced.map((event, index) => {
        if (!("cause" in event) || index < at) return { ...event, seq: index + 1 };
        const moved = event.cause > at ? event.cause + spliced.length - log.events.length : event.cause;
        return { ...event, seq: index + 1, cause: from !== null && index === at ? at : moved };
      });
      use(
        orRefused(() => readLog(textOf([log.header, ...events]))),
        [at + 1, at + 5],
      );
    }),
    { numRuns },
  );
});

it("reads or refuses a log with its header changed", () => {
  fc.assert(
    fc.property(fc.constantFrom(...logs), edits, (log, changes) => {
      const header = changes.reduce<unknown>((value, change) => edited(value, ...change), log.header);
      use(orRefused(() => readLog(textOf([header, ...log.events]))));
    }),
    { numRuns },
  );
});

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), { maxLength: 3 });
const damaged = (bytes: Uint8Array, cuts: [number, number, Uint8Array][]) =>
  cuts.reduce((whole, [place, length, put]) => {
    const at = place % whole.length;
    return Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + length)]);
  }, Buffer.from(bytes));

it("reads or refuses damaged bytes: plain, gzipped, in a link, or as a document", () => {
  const text = Buffer.from(writeLog(cutLog(logs[0]!, 1)));
  const [gzipped, link] = [gzipSync(text), Buffer.from(packLog(readLog(text)))];
  const config = Buffer.from(JSON.stringify(presets.lines, null, 2));
  fc.assert(
    fc.property(damage, (cuts) => {
      use(orRefused(() => readLog(damaged(text, cuts))));
      use(orRefused(() => readLog(damaged(gzipped, cuts))));
      use(orRefused(() => unpackLog(damaged(link, cuts).toString())));
      orRefused(() => layDocuments(slot.shape, presets.lines, [readDocument(damaged(config, cuts), "c")]));
    }),
    { numRuns },
  );
});

it("plays and draws any config that it accepts", () => {
  fc.assert(
    fc.property(edits, fc.constantFrom("T_DEATH", "T_PRIESTESS", "T_LOVERS", "T_FOOL"), (changes, tarot) => {
      const part = changes.reduce<unknown>((value, change) => edited(value, ...change), presets.wand);
      const config = orRefused(() =>
        layDocuments(slot.shape, presets.lines, [readDocument(JSON.stringify(part), "c")]),
      );
      if (!config) return;
      const header = newHeader(slot, config, { balance: 1e9 });
      const round = { type: "PlayRound", seed: 1, round: 1, betPerLine: 1, ...forced(tarot, 0, 1) } as const;
      const events = orRefused(() => new Table(slot, config, header.start).run(round));
      if (events) use(readLog(writeLog({ header, events })));
    }),
    { numRuns },
  );
});

it("draws with any cue sheet that it accepts", () => {
  const log = logs[0]!;
  fc.assert(
    fc.property(edits, (changes) => {
      const list = changes.reduce<unknown>((value, change) => edited(value, ...change), cueSheets.normal.cues);
      const text = JSON.stringify({ ...cueSheets.normal, cues: list });
      const cues = orRefused(() => readWith(readDocument(text, "c"), (sheet) => parseCueSheet(sheet, tarotVocabulary)));
      if (cues) expect(draw({ ...log, header: { ...log.header, cues } }, [5, 20])).toEqual([]);
    }),
    { numRuns },
  );
});
