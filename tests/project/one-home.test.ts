import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

it("keeps Death at home: outside the tarot's folder, only the link's dictionary and help text know of it", () => {
  const sources = ["engine", "studio"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path).replaceAll("\\", "/")),
  );
  const knowing = sources
    .filter((path) => /\.(ts|svelte|css|html)$/.test(path) && !path.startsWith("engine/games/tarot/"))
    .filter((path) => /death|reap(?!pear|ply|plie)/i.test(readFileSync(path, "utf8")));
  expect(knowing.sort()).toEqual(["engine/cli/program.ts", "engine/log/link-dictionary.ts"]);
});
