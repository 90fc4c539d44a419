import { gzipSync } from "node:zlib";
import { presets, readLog, verifyLog, writeLog, type Log } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LineBuffer } from "../../engine/log/line-buffer.ts";
import { LogReader } from "../../engine/log/reader.ts";
import { Verifier } from "../../engine/log/verify.ts";
import { eventLines } from "../../engine/log/write.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { readInPieces, sampleLog, wandLog, withChanged } from "./support.ts";

const log = sampleLog();
const text = writeLog(log);
const lines = text.trimEnd().split("\n");
const roundEnds = log.events.filter(({ type }) => type === "RoundEnded").map(({ seq }) => seq);
const withHeader = (change: object) => lines.with(0, JSON.stringify({ ...log.header, ...change })).join("\n");

function verifyText(input: string) {
  const verifier = new Verifier();
  const reader = new LogReader(verifier);
  reader.push(input);
  reader.end();
  return verifier;
}

it("reads back whatever is written, in pieces of any size", () => {
  fc.assert(
    fc.property(playedLogs, fc.integer({ min: 50, max: 5_000 }), (played, size) => {
      const written = writeLog(played);
      expect(new LineBuffer().add(played.events).takeText()).toBe(eventLines(played.events));
      expect(writeLog(readInPieces(Buffer.from(written), size))).toBe(written);
      expect(verifyText(written)).toMatchObject({ mismatch: undefined, events: played.events.length });
    }),
    { numRuns: 40 },
  );
});

it("writes any JSON as bytes just as JSON.stringify does", () => {
  const values = fc.array(fc.oneof(fc.jsonValue({ stringUnit: "binary" }), fc.constant("x".repeat(50_000))));
  fc.assert(
    fc.property(values, (list) => {
      const events = list as Log["events"];
      expect(new LineBuffer().add(events).takeText()).toBe(eventLines(events));
    }),
  );
});

describe("a log that was cut off", () => {
  it("opens up to its last whole round, wherever it is cut", () => {
    const offsetAfter = (seq: number) => lines.slice(0, seq + 1).join("\n").length;
    fc.assert(
      fc.property(fc.integer({ min: lines[0]!.length + 2, max: text.length - 2 }), (length) => {
        fc.pre(!text.slice(0, length).trimEnd().endsWith("}"));
        const { events, cutOff } = readLog(text.slice(0, length));
        const whole = roundEnds.findLast((seq) => offsetAfter(seq) <= length) ?? 0;
        // The credits after the first round are kept once the next round is seen to begin.
        const kept = whole === roundEnds[0] && length >= offsetAfter(whole + 2) ? whole + 1 : whole;
        expect(events).toEqual(log.events.slice(0, kept));
        expect(cutOff).toMatchObject({ seq: kept + 1, line: text.slice(0, length).split("\n").length });
      }),
    );
  });

  it("says what was lost, and does not verify", () => {
    const seq = roundEnds[1]!;
    const cut = readLog(lines.slice(0, seq + 6).join("\n"));
    expect(cut.cutOff!.message).toBe(
      `the log was cut off at line ${seq + 6}. Round 3 of seed 67890 breaks off after 5 events and is lost, ` +
        `with anything after it; 2 whole rounds kept, up to seq ${seq}.`,
    );
    expect(verifyLog(cut)).toMatchObject({ ok: false, seq: seq + 1 });
  });

  it.each([
    ["in its gzip data", gzipSync(text).subarray(0, -200), roundEnds[1]],
    ["in gzip's trailer", gzipSync(text).subarray(0, -3), roundEnds[2]],
    ["between the rounds of a list", `[${lines.slice(0, roundEnds[1]! + 1).join()},`, roundEnds[1]],
    ["by a chat, within its fence", `\`\`\`\n${text.slice(0, -2_000)}…\n\`\`\``, roundEnds[1]],
    ["by a crash that left zeros", text.slice(0, -2_000) + "\0".repeat(2_000), roundEnds[1]],
  ])("is known to be when it is cut %s", (_, input, kept) => {
    expect(readLog(input)).toMatchObject({ events: { length: kept }, cutOff: { seq: kept! + 1 } });
  });
});

describe("a file that is no log", () => {
  const flipped = gzipSync(text, { level: 0 });
  flipped[flipped.indexOf('"amount":500') + 9] = "6".charCodeAt(0);

  it.each([
    ["", "a: is empty."],
    ["\uFEFF\r\n", "a: is empty."],
    ["hello", "a: is not an Arcana log"],
    ["[1, 2]", "a: is not an Arcana log"],
    ['{"name":"x"}', "a:1: this is JSON, but not an Arcana log"],
    [JSON.stringify(presets.lines), "a:1: this is a config"],
    ['{"features":{"death":{"spins":3}}}', "a:1: this is a config"],
    ['{"name":"slow","cues":[]}', "a:1: this is a cue sheet"],
    ['{"tarots":[]}', "a:1: this is JSON, but not an Arcana log"],
    ['<!doctype html><script>f({"a":1})</script>', "a: is a web page"],
    [lines.slice(1).join("\n"), "a:1: the log's header is missing"],
    [text.slice(0, 500), "a:1: was cut off within its header"],
    [withHeader({ version: 3, novelty: 1 }), "a:1: version: this log has version 3, newer than"],
    [withHeader({ config: { ...presets.lines, paylines: [] } }), "a:1: config.paylines: must not be empty"],
    [withHeader({ start: { balance: 1, wand: { deck: [], jokers: [], discoveries: [] } } }), "a:1: start.wand:"],
    [lines.toSpliced(4, 1).join("\n"), "a:5: seq: must be 4, not 5: event 4 is missing."],
    [lines.toSpliced(4, 0, lines[3]!).join("\n"), "a:5: seq: must be 4, not 3: an event is repeated"],
    [lines.toSpliced(4, 0, "oops").join("\n"), 'a:5: not valid JSON: expected an object, but found "oops".'],
    [lines.with(4, lines[4]!.slice(0, -1)).join("\n"), "a:5: not valid JSON"],
    [lines.with(4, lines[4]!.slice(0, 20)).join("\n"), "a:5: not valid JSON"],
    [lines.with(4, '{"seq":4,').join("\n"), "not valid JSON"],
    [text + text, `a:${lines.length + 1}: a second log starts here.`],
    [flipped, "a: its gzip data is damaged"],
    [gzipSync(gzipSync(gzipSync(text))), "a: is packed more than 2 times"],
    [`${lines[0]}\n{"a":${"[".repeat(1e6)}`, "a:2: lists and objects are nested more than 64 deep."],
    [`${lines[0]}\n${"[".repeat(1e5)}${"]".repeat(1e5)}`, "a:2: lists and objects are nested more than 64 deep."],
    [lines.toSpliced(4, 0, "[]").join("\n"), "a:5: expected an event, but found a list."],
    [`${lines[0]}\n{"a":"${"x".repeat(9e6)}`, "a:2: this JSON object takes more than 8 MiB"],
    [withHeader({ notes: new Array(300_000).fill({}) }), "a:1: lists and objects have more than 250,000 entries"],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "a: is not a text file."],
    [gzipSync(Buffer.alloc(1e8, " ")), "a:1: no JSON object comes in more than 8 MiB"],
  ])("is refused with its line and cause (%#)", (input, message) => {
    expect(() => readLog(input, "a")).toThrow(message);
  });

  it("names the line of the field in a pretty-printed log", () => {
    const pretty = JSON.stringify([log.header, ...withChanged(log, "SpinStarted", { cols: 99 })[0].events], null, 1);
    const line = pretty.split("\n").findIndex((candidate) => candidate.includes('"cols": 99')) + 1;
    expect(() => readLog(pretty)).toThrow(`line ${line}: cols: must be at most 12, not 99.`);
  });
});

describe("an impossible event", () => {
  const stringify = ({ header, events }: Log) => [header, ...events].map((value) => JSON.stringify(value)).join("\n");

  it.each([
    ["ReelLanded", { type: "ReelLandd" }, 'type: unknown value "ReelLandd". Did you mean "ReelLanded"?'],
    ["ReelLanded", { col: 5 }, "col: ReelLanded at (5,0) is off the 5×3 grid."],
    ["ReelLanded", { symbols: ["COIN"] }, "symbols: must have 3 entries"],
    ["ReelLanded", { symbols: ["COIN", "KNIG", "COIN"] }, 'symbols[1]: unknown symbol "KNIG". Did you mean "KING"?'],
    ["ReelLanded", { cause: 3 }, "cause: must be an earlier event of its turn, 1 to 2, not 3."],
    ["CellRevealed", { row: 3 }, "row: CellRevealed at (0,3) is off the 5×3 grid."],
    ["TarotLanded", { cause: 1 }, "cause: must be an earlier event of its turn"],
    ["TarotLanded", { tarotType: "KING" }, 'tarotType: "KING" is not a tarot'],
    ["TarotRemoved", { col: 1 }, "col: no tarot stands on column 1."],
    ["GridExpanded", { cols: 4 }, "cols: a 5×3 grid cannot expand to 4×4."],
    ["LineWon", { line: 25 }, "line: the config has no line 25."],
    ["CreditsAdded", { amount: Number.MAX_SAFE_INTEGER }, "the balance passes"],
  ])("is refused: %s with %j", (type, change, message) => {
    const [changed, seq] = withChanged(log, type, change);
    expect(() => readLog(stringify(changed))).toThrow(`line ${seq + 1}: ${message}`);
  });

  it("is refused: a tarot that leaves its column twice", () => {
    const [first, second] = log.events.filter(({ type }) => type === "TarotRemoved");
    const events = log.events.map((event) => (event === second ? { ...event, col: first.col } : event));
    expect(() => readLog(stringify({ ...log, events }))).toThrow(
      `line ${second.seq + 1}: col: no tarot stands on column ${first.col}.`,
    );
  });

  it.each([
    [1, { type: "CreditsAdded", amount: 1 }, "CreditsAdded comes before the round at seq 1 has ended."],
    [1, { type: "SlashesRolled", cause: 1, count: 1 }, "SlashesRolled cannot happen outside a spin."],
    [roundEnds[0]!, { type: "SlashesRolled", cause: 2, count: 1 }, "SlashesRolled cannot happen outside a round."],
    [0, { type: "CardAdded", card: "x" }, "CardAdded cannot happen"],
  ])("is refused out of its place (%#)", (after, event, message) => {
    const input = [...lines.slice(0, after + 1), JSON.stringify({ seq: after + 1, ...event })].join("\n");
    expect(() => readLog(input)).toThrow(message);
  });

  it("is refused where the config lacks its card", () => {
    expect(() => readLog(writeLog(withChanged(wandLog(), "CardAdded", { card: "?" })[0]))).toThrow('unknown card "?"');
  });
});

it.each([
  ["ReelLanded", { symbols: ["WILD", "WILD", "WILD"] }],
  ["RoundStarted", { bet: 1 }],
  ["SlashesRolled", { count: 9 }],
  ["LineWon", { payout: 123_456 }],
  ["RoundEnded", { balance: 1 }],
])("opens a log whose %s only differs from the rules, and verify names it", (type, change) => {
  const [changed, seq] = withChanged(log, type, change);
  expect(verifyLog(readLog(writeLog(changed)))).toMatchObject({ ok: false, seq, recorded: change });
  expect(verifyText(writeLog(changed)).mismatch).toMatchObject({ seq, recorded: change });
});

it("keeps counting lines through the turns that verify does not parse", () => {
  expect(() => verifyText(`${text}oops`)).toThrow(`line ${lines.length + 1}: not valid JSON`);
});
