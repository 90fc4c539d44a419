import { gzipSync } from "node:zlib";
import { presets, readLog, writeLog } from "arcana-engine";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readDocument } from "../../engine/input/document.ts";
import { readInPieces, sampleLog, wandLog } from "./support.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const ANSI: Record<string, string> = { "“": "\x93", "”": "\x94", "–": "\x96", "€": "\x80" };

/** What can happen to any text file on its way. */
const CARRIED: Record<string, (text: string) => string | Uint8Array> = {
  "as it is": (text) => text,
  "with a byte-order mark": (text) => `\uFEFF${text}`,
  "with CRLF": crlf,
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\t\n")}`,
  "without its last newline": (text) => text.trimEnd(),
  "from PowerShell's >": (text) => utf16(`\uFEFF${crlf(text)}`),
  "in UTF-16 without a mark": utf16,
  "in big-endian UTF-16": (text) => utf16(`\uFEFF${text}`).swap16(),
  "in Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[“”–€]/g, (character) => ANSI[character]!),
      "latin1",
    ),
  gzipped: (text) => gzipSync(text),
  "gzipped in two members": (text) => Buffer.concat([gzipSync(text.slice(0, 100)), gzipSync(text.slice(100))]),
  "gzipped, with a newline after": (text) => Buffer.concat([gzipSync(text), Buffer.from("\r\n")]),
  "gzipped twice": (text) => gzipSync(gzipSync(text)),
  "in UTF-16, gzipped": (text) => gzipSync(utf16(`\uFEFF${text}`)),
  "zipped on a Mac": (text) =>
    zipSync({ "a/": new Uint8Array(), "a/b": Buffer.from(text), "__MACOSX/._b": utf16("x") }),
  "in a code fence": (text) => `\`\`\`json\n${text}\`\`\`\n`,
  "in a fence with no line of its own": (text) => `\`\`\`${text.trim()}\`\`\``,
  "in a chat message": (text) => `[10:32] It's this {one}:\n\n\`\`\`jsonl\n${text}\`\`\`\nOdd, isn't it? {shrug}`,
  "after npm's banner": (text) => `\n> arcana-engine@0.1.0 arcana\n> node main.js\n\n${text}`,
  "with a comment": (text) => `// from {"the":"build"}\n${text}`,
  "indented with no-break spaces": (text) => text.replace(/^ */gm, (indent) => "\u00a0".repeat(indent.length + 1)),
  "coloured by jq -C": (text) => text.replace(/[{}]|"\w+"/g, "\x1b[1;39m$&\x1b[0m"),
  "ended with Ctrl-Z": (text) => `${text}\x1a`,
};

const sorted = (_: string, value: unknown) =>
  typeof value === "object" && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

describe("a log as people send it", () => {
  const log = sampleLog();
  const clean = writeLog(log);
  const values = [log.header, ...log.events];
  const lines = clean.trimEnd().split("\n");
  const forms: [string, string | Uint8Array][] = [
    ...Object.entries(CARRIED).map(([name, carry]): [string, string | Uint8Array] => [name, carry(clean)]),
    ["pretty-printed", values.map((value) => JSON.stringify(value, null, 2)).join("\n")],
    ["with its keys sorted", values.map((value) => JSON.stringify(value, sorted)).join("\n")],
    ["as one list", JSON.stringify(values)],
    ["as one pretty list", JSON.stringify(values, sorted, "\t")],
    ["as a JSON sequence", lines.map((line) => `\x1e${line}\n`).join("")],
    ["on one line", lines.join(" ")],
    ["as the library's object", JSON.stringify(log)],
    ["quoted in an e-mail", lines.map((line) => `> ${line}`).join("\n")],
    ["wrapped by a terminal", clean.replace(/.{79}(?!\{)./g, "$&\n")],
    ["after a shell's prompt", `$ arcana play --force '{"tarots":[]}'\n${clean}`],
    [
      "in two messages",
      ["```", ...lines.slice(0, 9), "```", "and the rest:", "```", ...lines.slice(9), "```"].join("\n"),
    ],
    ["with curly quotes", [lines[0], ...lines.slice(1).map((line) => line.replace(/"(\w*)"/g, "“$1”"))].join("\n")],
  ];

  it.each(forms)("reads the same %s", (_, form) => {
    expect(writeLog(readLog(form))).toBe(clean);
    for (const size of [1, 7, 4096]) {
      const read = readInPieces(Buffer.from(form), size);
      expect(read.cutOff).toBeUndefined();
      expect(writeLog(read)).toBe(clean);
    }
  });

  it("puts the keys of the wand's events back in order", () => {
    const { header, events } = wandLog();
    expect(writeLog(readLog(JSON.stringify([header, ...events], sorted)))).toBe(writeLog({ header, events }));
  });
});

describe("a document as people send it", () => {
  const value = { ...presets.lines, name: "Café “Mort” – €5 ``` // no comment" };
  const text = `${JSON.stringify(value, null, 2)}\n`;

  it.each(Object.entries(CARRIED))("reads the same %s", (_, carry) => {
    const name = "Café “Mort” – €5 // no comment";
    expect(readDocument(carry(text.replace("``` ", "")), "c.json").value).toEqual({ ...value, name });
  });

  it("keeps a fence that is in a string", () => {
    expect(readDocument(text, "c.json").value).toEqual(value);
  });

  it("takes comments, trailing commas and curly quotes", () => {
    expect(readDocument('{ /* “ */ “a”: [1, 2,], // it\'s "b"\n"b": “c", }', "c.json").value).toEqual({
      a: [1, 2],
      b: "c",
    });
  });

  it("counts lines from the top of the file, fence and all", () => {
    expect(readDocument('Hi\r\n```json\r\n{\r\n"a": {\r\n"b": 1}}\r\n```', "c.json").lineOf(["a", "b", "c"])).toBe(5);
  });

  it("keeps __proto__ a plain key", () => {
    expect(Object.keys(readDocument('{"__proto__":{"a":1}}', "c.json").value as object)).toEqual(["__proto__"]);
  });

  it.each([
    [" \n", "c.json: is empty."],
    ['{\n"a": 1\n"b": 2}', 'c.json:3: not valid JSON: expected a comma, but found "\\"b\\"".'],
    ['{\n"a": [1,\n', "c.json:2: not valid JSON: expected a value, but found the end. Was it cut off?"],
    ["{\n'a': 1}", `c.json:2: not valid JSON: "'a'" is not a JSON value. Keys and text go in double quotes.`],
    ['{"a": 1,\n"a": 2}', 'c.json:2: the key "a" is given twice.'],
    ["```\n{}\n```\nor\n```\n{}\n```", "c.json: holds more than one block of JSON."],
    ["[".repeat(100_000), "c.json:1: lists and objects are nested more than 64 deep."],
    ["[}".repeat(100_000), 'c.json:1: not valid JSON: expected a value, but found "}".'],
    [`[${"{},".repeat(300_000)}]`, "c.json:1: lists and objects have more than 250,000 entries"],
    [gzipSync(Buffer.alloc(50_000_000, " ")), "c.json: holds more than 4 MiB"],
    [gzipSync(text).subarray(0, 300), "c.json: was cut off."],
    [writeLog(sampleLog()), "c.json: is a log"],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), "c.json: is not a text file."],
  ])("refuses what it cannot read (%#)", (input, message) => {
    expect(() => readDocument(input, "c.json")).toThrow(message);
  });
});
