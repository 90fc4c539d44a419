import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { presets, readLog, writeLog } from "arcana-engine";
import { createWand } from "arcana-engine/wand";
import { describe, expect, it, vi } from "vitest";
import { readDocument, readJsonFile } from "../../engine/input/document.ts";
import { packLog, unpackLog } from "../../engine/log/link.ts";
import { LogReader } from "../../engine/log/reader.ts";
import { kindOf } from "../../studio/sharing/kinds.ts";
import { readInPieces, sampleLog } from "./support.ts";

const ENTERED = vi.hoisted(() => "the odd forms were entered");

vi.mock("../../engine/input/odd-forms/index.ts", async (original) => {
  function refuse() {
    throw new Error(ENTERED);
  }
  return Object.fromEntries(Object.keys(await original<object>()).map((name) => [name, refuse]));
});

const log = sampleLog();
const text = writeLog(log);
const config = JSON.stringify({ ...presets.lines, name: "Café – €5" }, null, 2);
const utf16 = (json: string) => Buffer.from(`\uFEFF${json}`, "utf16le");

describe("without the odd forms", () => {
  it.each([
    ["as it was written", (clean: string) => Buffer.from(clean)],
    ["gzipped", (clean: string) => gzipSync(clean)],
    ["with a byte-order mark and CRLF", (clean: string) => Buffer.from(`\uFEFF${clean.replaceAll("\n", "\r\n")}`)],
    ["without its last line break", (clean: string) => Buffer.from(clean.trimEnd())],
  ])("a log and a config are known and read %s", async (_, saved) => {
    for (const size of [1, 100, Infinity]) expect(readInPieces(saved(text), size)).toEqual(log);
    expect(readDocument(saved(config), "a").value).toEqual(JSON.parse(config));
    expect(await kindOf(new File([saved(text)], "a"))).toBe("log");
    expect(await kindOf(new File([saved(config)], "a"))).toBe("config");
  });

  it("a log is read from text, and from a link", () => {
    expect(readLog(text)).toEqual(log);
    expect(unpackLog(packLog(log))).toEqual(log);
  });

  it.each(["", "\n"])("a round is handed over as its last line is pushed, ending in %j", (ending) => {
    const handed: number[] = [];
    const reader = new LogReader({ header() {}, turn: (turn) => handed.push(turn.at(-1)!.seq) });
    for (const [seq, line] of text.trimEnd().split("\n").entries()) {
      reader.push(line + ending);
      if (line.includes('"type":"RoundEnded"')) expect(handed.at(-1)).toBe(seq);
    }
    expect(reader.end()).toBeUndefined();
  });

  it("a journal is loaded", () => {
    const saved = readFileSync("fixtures/v1/journal.json", "utf8");
    const { journal } = createWand(presets.wand.wand!);
    journal.load(saved);
    expect(JSON.parse(journal.save())).toEqual(JSON.parse(saved));
  });

  it("a clean line is held to the limits", () => {
    const header = text.slice(0, text.indexOf("\n") + 1);
    const nested = (depth: number) => `${header}{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}\n`;
    const long = (entries: number) => `${header}{"a":[${new Array(entries).fill(0)}]}\n`;
    for (const within of [nested(64), long(250_000)]) expect(() => readLog(within)).toThrow("line 2: type: is missing");
    expect(() => readLog(nested(65))).toThrow("line 2: lists and objects are nested more than 64 deep.");
    expect(() => readLog(long(250_001))).toThrow("line 2: lists and objects have more than 250,000 entries");
  });

  it("a new kind of file is read by its byte-order mark, and refused in any odd form", () => {
    expect(readJsonFile(utf16(config), "a").value).toEqual(JSON.parse(config));
    expect(() => readJsonFile('{\n// mine\n"a": 1}', "a")).toThrow('a:2: not valid JSON: "// mine" is a comment');
    expect(() => readJsonFile('{"a": 1,\n"a": 2}', "a")).toThrow('a:2: the key "a" is given twice.');
    expect(() => readJsonFile(Buffer.from('"Café"', "latin1"), "a")).toThrow("a: is not UTF-8 text.");
    expect(() => readJsonFile(Buffer.alloc(5e6, " "), "a")).toThrow("a: holds more than 4 MiB");
  });

  it("an odd form is not read", () => {
    expect(() => readLog(`\`\`\`\n${text}\`\`\``)).toThrow(ENTERED);
    expect(() => readDocument(`// mine\n${config}`, "a")).toThrow(ENTERED);
  });
});
