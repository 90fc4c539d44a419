import { randomBytes } from "node:crypto";
import { strFromU8, strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { isBackup, unzipBackup, zipBackup } from "../../studio/sharing/backup-zip.ts";

const INDEX = "arcana-library.json";
const FIRST = "replays/1-café.arcana.jsonl.gz";
const TENTH = "replays/10-café.arcana.jsonl.gz";
const logs = { [FIRST]: strToU8("first"), [TENTH]: strToU8("tenth") };
const files = { ...logs, [INDEX]: strToU8("index") };

const zipOf = (entries) => new File([zipSync(entries)], "again.zip");
const renamed = (rename) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

describe("a backup's zip", () => {
  it.each([
    ["as it was saved", new File([zipBackup("index", logs)], "any name")],
    ["with its index behind a long file", zipOf({ ".DS_Store": randomBytes(1_200_000), ...files })],
    [
      "zipped again by the Finder",
      zipOf({
        ...renamed((path) => `my library/${path.normalize("NFD")}`),
        [`__MACOSX/my library/._${INDEX}`]: strToU8("attributes"),
        "my library/.DS_Store": strToU8("view"),
      }),
    ],
    ["zipped again by PowerShell", zipOf(renamed((path) => `library/${path}`.replaceAll("/", "\\")))],
    ["zipped again in another code page", zipOf(renamed((path) => path.replace("é", "Ã©")))],
  ])("opens %s", async (_, file) => {
    expect(await isBackup(file)).toBe(true);
    const { index, logAt, filesBeside } = await unzipBackup(file);
    expect([index, logAt(FIRST), logAt(TENTH)].map((bytes) => strFromU8(bytes))).toEqual(["index", "first", "tenth"]);
    expect(logAt("replays/2-gone.arcana.jsonl.gz")).toBeUndefined();
    expect(filesBeside([FIRST, TENTH])).toEqual([]);
  });

  it("names a file that was added to it, even under a number that is taken", async () => {
    const { logAt, filesBeside } = await unzipBackup(zipOf({ ...files, "replays/1-mine.jsonl.gz": strToU8("mine") }));
    expect(filesBeside([FIRST, TENTH])).toEqual(["replays/1-mine.jsonl.gz"]);
    expect(strFromU8(logAt(FIRST))).toBe("first");
  });

  it.each([
    [new File([zipBackup("index", logs).slice(0, 60)], "cut.zip"), "cut.zip: this backup was cut off or is damaged"],
    [new File(['{"version":1,"replays":[],"tables":{}}'], INDEX), "Zip its folder, and restore that."],
    [new File(['\ufeff{\r\n  "version": 1,\r\n  "replays": []'], "copy.txt"), "copy.txt is one part of a backup"],
    [zipOf({ ...files, ...renamed((path) => `older/${path}`) }), "again.zip: holds several backups."],
    [zipOf({ [`${INDEX}.old`]: strToU8("index") }), `again.zip: has no ${INDEX}.`],
  ])("says what is wrong with one that cannot be opened (%#)", async (file, message) => {
    expect(await isBackup(file)).toBe(true);
    await expect(unzipBackup(file)).rejects.toThrow(message);
  });

  it("is not a zipped log, nor a log that speaks of one or has its index's name", async () => {
    expect(await isBackup(zipOf(logs))).toBe(false);
    expect(await isBackup(new File([`{"title":"${INDEX}"}`], INDEX))).toBe(false);
  });
});
