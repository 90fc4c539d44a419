import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { createGame, readLog, writeLog, type GameOptions } from "arcana-engine";
import { event, field, meter } from "arcana-engine/define";
import { afterAll, expect, it } from "vitest";
import { toMatchGoldenLog } from "../../engine/testing/golden.ts";
import { playOnce, tinyGame } from "../define/support.ts";

const folder = mkdtempSync(join(tmpdir(), "arcana-golden-"));
afterAll(() => rmSync(folder, { recursive: true }));

function played(options: GameOptions = {}, force?: object) {
  const game = createGame(options);
  game.playRound({ force });
  return game;
}

/** The matcher as Vitest calls it: `none` in CI, `all` under -u, and otherwise `new`. */
function match(subject: unknown, file: string, snapshotUpdateState: "none" | "new" | "all") {
  const state = { testPath: join(folder, "a.test.ts"), snapshotState: { snapshotUpdateState } };
  const { pass, message } = toMatchGoldenLog.call({ ...state, equals: isDeepStrictEqual }, subject, file);
  return pass ? "passes" : message();
}

const textOf = (file: string) => readFileSync(join(folder, file), "utf8");

it("writes a missing file beside the test, but not in CI", () => {
  expect(match(played(), "logs/new.jsonl", "none")).toContain("It does not exist. Run vitest -u");
  expect(existsSync(join(folder, "logs"))).toBe(false);
  expect(match(played(), "logs/new.jsonl", "new")).toBe("passes");
  expect(textOf("logs/new.jsonl")).toBe(writeLog(played().log));
  expect(match(played(), "logs/new.jsonl", "none")).toBe("passes");
});

it("fails at the first difference, and replaces the file only under -u", () => {
  match(played(), "kept.jsonl", "new");
  expect(match(played({ seed: 2 }), "kept.jsonl", "new")).toMatch(/seed: expected 1, received 2[^]*--at 1\n/);
  expect(textOf("kept.jsonl")).toBe(writeLog(played().log));
  expect(match(played({ seed: 2 }), "kept.jsonl", "all")).toBe("passes");
  expect(textOf("kept.jsonl")).toBe(writeLog(played({ seed: 2 }).log));
});

it("ignores the moment that either log opens at", () => {
  const { header, events } = played().log;
  match({ header: { ...header, at: 3 }, events }, "moment.jsonl", "new");
  expect(match(played(), "moment.jsonl", "none")).toBe("passes");
  expect(match({ header: { ...header, at: 5 }, events }, "moment.jsonl", "none")).toBe("passes");
});

it.each(["cut.jsonl", "cut.jsonl.gz"])(
  "fails on %s once it is cut off, even against the rounds that are left",
  (file) => {
    const longer = played();
    longer.playRound();
    match(longer, file, "new");
    const whole = readFileSync(join(folder, file));
    writeFileSync(join(folder, file), whole.subarray(0, -30));
    expect(readLog(readFileSync(join(folder, file))).events).toEqual(played().log.events);
    expect(match(played(), file, "new")).toMatch(/It is cut off at line \d+/);
    expect(match(longer, file, "all")).toBe("passes");
    expect(readFileSync(join(folder, file))).toEqual(whole);
  },
);

it("compares the header, and fields that the file lacks", () => {
  match(played(), "whole.jsonl", "new");
  expect(match(played({ balance: 99 }), "whole.jsonl", "none")).toContain("header.start.balance: expected 10000");
  expect(match(played({}, { draws: [] }), "whole.jsonl", "none")).toContain("events[0].force: expected undefined");
});

it("ignores the engine's version, and leaves a file that matches alone", () => {
  const older = writeLog(played().log).replace(/"engine":"[^"]*"/, '"engine":"0.0.1"');
  writeFileSync(join(folder, "older.jsonl"), older);
  expect(match(played(), "older.jsonl", "all")).toBe("passes");
  expect(textOf("older.jsonl")).toBe(older);
});

it("heeds what a user's events do, and neither their wording nor their cues", () => {
  function playedWith({ label = "Heat", lasts = "round", about = "", title, ...words } = {}) {
    const does = [meter("heat", { label, lasts }).set("heat")];
    const Heated = event("Heated", { fields: { heat: field.whole({ about }) }, does, ...words });
    return playOnce(tinyGame({ title, events: [Heated], play: (spin) => spin.emit(Heated, { heat: 1 }) })).table;
  }
  match(playedWith(), "own.jsonl", "new");
  const looks = { says: "up to {heat}", cues: [{ effect: "shake" }], label: "Fire", about: "Degrees.", title: "Hot" };
  expect(match(playedWith(looks), "own.jsonl", "none")).toBe("passes");
  // A log that was read has none of its game's code.
  expect(match(readLog(writeLog(playedWith(looks).log)), "own.jsonl", "none")).toBe("passes");
  expect(match(playedWith({ lasts: "spin" }), "own.jsonl", "none")).toContain(
    'header.manifest.events.Heated.does[0].of.lasts: expected "round", received "spin"',
  );
});

it("zips a file whose name says so", () => {
  match(played(), "small.jsonl.gz", "new");
  expect(gunzipSync(readFileSync(join(folder, "small.jsonl.gz"))).toString()).toBe(writeLog(played().log));
});

it("takes a game's events only if they are its whole log", () => {
  const game = createGame();
  expect(match(game.playRound(), "events.jsonl", "new")).toBe("passes");
  expect(() => match(game.playRound(), "events.jsonl", "new")).toThrow("a golden log is a whole log");
});
