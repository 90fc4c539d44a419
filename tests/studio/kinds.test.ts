import { strToU8, zipSync } from "fflate";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createGame, writeLog } from "arcana-engine";
import { kindOf } from "../../studio/sharing/kinds.ts";

const game = createGame({ seed: 1 });
game.playRound();
const log = writeLog(game.log);
const binary = (start) => Buffer.from(start.padEnd(64, "\0") + "end", "latin1");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const PNG = binary("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0sum!\0\0\0\x01IDAT");
const WORKBOOK = zipSync({
  "[Content_Types].xml": strToU8(
    '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>',
  ),
  "xl/workbook.xml": strToU8("<workbook/>"),
});

describe("a file that is brought in", () => {
  it.each([
    ["paytable.json", "log", log],
    ["in UTF-16", "log", utf16(log)],
    ["gzipped and zipped", "log", zipSync({ a: gzipSync(log) })],
    ["wrapped and quoted", "log", log.replace(/.{14}/g, "$&\n> ")],
    ["after words like a bitmap's signature", "log", `BMs, look:\n${log}`],
    ["after a long chat", "log", "chat\n".repeat(300_000) + log],
    ["after a long chat, gzipped", "log", gzipSync("chat\n".repeat(300_000) + log)],
    ["long", "log", log.repeat(300)],
    ["long and zipped", "log", zipSync({ a: strToU8(log + "\n".repeat(9e6)) })],
    ["without its header", "log", log.slice(log.indexOf("\n") + 1)],
    ["in a fence", "config", 'For an arcana-log:\n```json\n{"lineBets": 20}\n```'],
    ["long", "config", `{"lineBets": 20${" ".repeat(2 ** 20)}}`],
    ["paytable.json", "config", '{"lineBets": 20 "symbols": []}'],
    ["paytable.json", "config", '{"WILD": [0, 0, 20]}'],
    ["tarots.json", "config", ""],
    ["pays.csv", "config", "My pays\r\n\r\n;3;4\r\nWILD;20;100\r\n"],
    ["Pasted text", "config", "symbol;3;4\r\nWILD;20;100\r\n"],
    ["strips.txt", "config", utf16("My strips\nA\tB\n")],
    ["richer.json", "config", '{"freeSpins": {"multiplier": 3}}'],
    ["a", "cue sheet", '{"cues": []}'],
  ])("%s is a %s", async (name, kind, content) => {
    expect(await kindOf(new File([content], name))).toBe(kind);
  });

  it.each([
    ["win.wav", "a sound (WAV)", binary("RIFF$\0\0\0WAVEfmt ")],
    ["long.wav", "a sound (WAV)", Buffer.concat([binary("RIFF$\0\0\0WAVEfmt "), Buffer.alloc(5e6)])],
    ["win.mp3", "a sound (MP3)", binary("\xff\xfb\x90\x64")],
    ["burst.mp4", "a video (MP4)", binary("\0\0\0\x18ftypisom")],
    ["WILD.psd", "an image (PSD) of a kind", binary("8BPS")],
    ["WILD", "an image (PNG). To use it as art", PNG],
    ["title.woff2", "a font (WOFF2)", binary("wOF2OTTO")],
    ["rules.pdf", "a file of the type PDF", "%PDF-1.7\n1 0 obj"],
    ["pays.xlsx", "a workbook (XLSX). Save", WORKBOOK],
    ["art.zip", "an archive (ZIP)", zipSync({ "WILD.png": PNG, "KING.png": PNG })],
    ["logs.7z", "an archive (7Z)", binary("7z\xbc\xaf\x27\x1c")],
    ["hero.skel", "a binary file", binary("\x9a\x11\x07")],
    ["WILD.svg", "an SVG drawing", '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    [
      "KING.svg",
      "an SVG drawing",
      '<?xml version="1.0"?>\n<!-- Generator -->\n<svg\n width="9"><style>.a{}</style></svg>',
    ],
    ["symbols.json", "a texture atlas", '{"frames": {"WILD.png": {}}, "meta": {"image": "symbols.png"}}'],
    ["hero.atlas", "a texture atlas", "\r\nhero.png\r\nsize: 1024,256\r\nfilter: Linear,Linear\r\n"],
    ["sheet.xml", "a texture atlas", '<?xml version="1.0"?>\n<TextureAtlas imagePath="sheet.png"/>'],
    ["hero.json", "a Spine skeleton", '{"skeleton": {"spine": "4.2"}, "bones": []}'],
    ["burst.json", "a Lottie animation", '{"v": "5.7", "fr": 30, "layers": []}'],
    ["force.json", "a force", '{"tarots": []}'],
    ["wand.json", "a wand", '{"jokers": ["alchemist"]}'],
    ["shared.html", "a web page", "<!doctype html><html><svg /></html>"],
    ["package.json", "JSON, but not a log", '{"name": "mine"}'],
    ["notes.txt", "plain text", utf16("Hello, Sam.\nWell, it broke.")],
  ])("%s is named as %s", async (name, what, content) => {
    expect((await kindOf(new File([content], name))).message).toContain(`${name}: this is ${what}`);
  });

  it("has the line of a fault in its JSON told, whatever it was meant to be", async () => {
    const { message } = await kindOf(new File(['{\n"cues": []\n"name": "fast"}'], "fast.json"));
    expect(message).toMatch(/^fast\.json:3: not valid JSON: expected a comma/);
  });
});
