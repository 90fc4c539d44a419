import { expect, test, vi } from "vitest";
import { matchArt } from "../../studio/art/matching.ts";
import { backUp } from "../../studio/sharing/backup.ts";
import { restore } from "../../studio/sharing/restore.ts";
import { openDatabase } from "../../studio/storage/database.ts";
import { Library } from "../../studio/storage/library.svelte.ts";

/** Node has no IndexedDB. A library then works from memory, and what a restore adds to a table goes on its shelf. */
function libraryInMemory() {
  const library = Object.assign(new Library(undefined, {}), { database: openDatabase() });
  vi.spyOn(library, "refresh").mockResolvedValue();
  vi.spyOn(library.database, "transaction").mockImplementation((mode, tables, write) => write());
  for (const [table, shelf] of Object.entries(library.shelves)) {
    Object.assign(library.database.table(table), {
      get: async (name) => shelf.items.find((row) => row.name === name),
      add: ({ name, value }) => shelf.put(name, value),
    });
  }
  return library;
}

test("a backup carries the project's assets, and loses none of the library's to them", async () => {
  const sound = (name, from) => ({ name, value: { name, base64: btoa(from) } });
  const art = [{ name: "symbol/WILD", value: { kind: "symbol", name: "WILD", images: ["data:,"] } }];
  const [from, to] = [libraryInMemory(), libraryInMemory()];
  await from.sounds.put("both.wav", sound("both.wav", "library").value);
  const zip = await backUp(from, { art, sounds: [sound("both.wav", "project"), sound("filed.wav", "project")] });
  await restore(to, new File([zip], "backup.zip"), { signal: new AbortController().signal, progress() {} });
  expect(to.art.items).toEqual(art);
  expect(to.sounds.items).toEqual([sound("both.wav", "library"), sound("filed.wav", "project")]);
});

test("a backup carries scenery, stills, symbols' animations, sounds and sprites", async () => {
  const paths = ["WILD.svg", "WILD_win_01.webp", "WILD_win_02.webp", "background.jpg", "frame.png", "big-win.png"];
  const files = paths.map((path) => ({ path, image: `data:image/png;base64,${btoa(path)}` }));
  const { matches } = matchArt(files, { symbols: [{ id: "WILD" }] });
  const art = matches.map(({ kind, name, files }) => ({ kind, name, images: files.map(({ image }) => image) }));
  const sounds = [
    { name: "fanfare.wav", base64: btoa("fanfare") },
    { name: "sfx", sprite: { coin: [0, 350], bonus: [1000, 8000, true] }, base64: btoa("sfx") },
  ];
  const [from, to] = [libraryInMemory(), libraryInMemory()];
  for (const piece of art) await from.art.put(`${piece.kind}:${piece.name}`, piece);
  for (const sound of sounds) await from.sounds.put(sound.name, sound);

  const backup = new File([await backUp(from)], "backup.zip");
  const report = await restore(to, backup, { signal: new AbortController().signal, progress() {} });

  expect(report).toBe("Restored 0 replays and 7 other items.");
  expect(to.art.items).toEqual(from.art.items);
  expect(to.art.items.flatMap(({ value }) => value.images)).toHaveLength(paths.length);
  expect(to.sounds.items.map(({ value }) => value)).toEqual(sounds);
});
