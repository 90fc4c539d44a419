import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { createGame, writeLog } from "arcana-engine";
import { run } from "../../engine/cli/commands/studio.ts";
import { followFile, followStream } from "../../engine/cli/live/follow.ts";
import { MAIN, scratchFolder } from "../support/cli.ts";
import { soon, startHub } from "./support.ts";

/** A log's text after each of three rounds, with the number of its events. */
function stages(seed: number) {
  const game = createGame({ seed });
  return [1, 2, 3].map(() => (game.playRound(), { text: writeLog(game.log), length: game.log.events.length }));
}
const [one, two, three] = stages(1);

async function following() {
  const studio = await startHub();
  const file = join(scratchFolder(), "port.jsonl");
  const stop = new AbortController();
  const done = followFile(studio.hub, file, stop.signal);
  onTestFinished(() => (stop.abort(), done));
  return { ...studio, file };
}

describe("a file that is followed", () => {
  it("is waited for, and so are half a line and half a round, with a byte-order mark and CRLF", async () => {
    const { file, feed, textOf, warnings } = await following();
    await soon(() => warnings).toEqual([`${file} is not there. Waiting for it.`]);
    const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const cut = saved(two.text).length - 20;
    writeFileSync(file, saved(three.text).slice(0, cut));
    await soon(feed).toMatchObject({ name: "port", status: "live", length: one.length, behind: false });
    appendFileSync(file, saved(three.text).slice(cut));
    await soon(feed).toMatchObject({ status: "live", length: three.length });
    expect(await textOf()).toBe(three.text);
    expect(warnings).toHaveLength(1);
  });

  it("is a new feed when it is truncated, written over or replaced", async () => {
    const { file, feed, hub, textOf } = await following();
    const longer = stages(2)[2];
    const writes = [
      [two, () => writeFileSync(file, two.text)],
      [one, () => writeFileSync(file, one.text)],
      [longer, () => writeFileSync(file, longer.text)],
      [three, () => (writeFileSync(`${file}.new`, three.text), renameSync(`${file}.new`, file))],
    ];
    for (const [at, [{ length }, write]] of writes.entries()) {
      write();
      await soon(() => feed(at)?.length).toBe(length);
    }
    for (const [at, [{ text }]] of writes.entries()) expect(await textOf(at)).toBe(text);
    rmSync(file);
    await soon(() => hub.feeds.list.map(({ status }) => status)).toEqual(["ended", "ended", "ended", "broken"]);
  });

  it("stops at a bad line, names it, keeps the rounds before it, and starts again when it is mended", async () => {
    const { file, feed, warnings } = await following();
    writeFileSync(file, '{"port":"starting"}\n');
    await soon(() => warnings.at(-1)).toMatch(/not an Arcana log.*Waiting for it to be replaced/);
    writeFileSync(file, two.text.replace('"round":2', '"round":"2"'));
    const fault = expect.stringMatching(new RegExp(`port.jsonl\\D+${one.length + 2}\\b.*round: `));
    await soon(feed).toMatchObject({ status: "refused", length: one.length, fault });
    writeFileSync(file, two.text);
    await soon(() => feed(1)).toMatchObject({ status: "live", length: two.length });
  });
});

describe("a pipe that is followed", () => {
  it("says what was lost where it ends within a round, and is bad input where it holds no log", async () => {
    const { hub, feed } = await startHub();
    await followStream(hub, "stdin", [Buffer.from(two.text.slice(0, -20))]);
    expect(feed()).toMatchObject({
      status: "ended",
      length: one.length,
      fault: expect.stringContaining("Round 2 of seed 1"),
    });
    await expect(followStream(hub, "stdin", [])).rejects.toThrow("is empty");
  });

  it("needs no flag where it stays open, and the studio outlasts it", async () => {
    const child = spawn(process.execPath, [MAIN, "studio", "-", "--no-open", "--port", "0"], { cwd: scratchFolder() });
    onTestFinished(() => void child.kill());
    child.stdin.write(one.text);
    const { origin, host } = new URL(String(await once(child.stdout, "data")));
    let feeds;
    const page = new WebSocket(`ws://${host}/live/pages`, { origin });
    page.on("message", (data) => ({ feeds } = JSON.parse(String(data))));
    await soon(() => feeds).toMatchObject([{ name: "stdin", status: "live", length: one.length }]);
    child.stdin.end(three.text.slice(one.text.length));
    await soon(() => feeds).toMatchObject([{ status: "ended", length: three.length }]);
    expect(child.exitCode).toBeNull();
  });
});

it.each([
  [undefined, {}, "--follow needs a file"],
  [".", {}, "is a folder"],
  ["a.jsonl", { at: 0 }, "--at needs a whole log"],
  ["a.jsonl", { out: "site" }, "--out needs a whole log"],
])("refuses --follow with %s and %o", async (file, flags, message) => {
  await expect(run(file, { follow: true, port: 0, open: false, ...flags })).rejects.toThrow(message);
});
