import { ESLint } from "eslint";
import { expect, it } from "vitest";

const eslint = new ESLint();

async function refuses(filePath: string, source: string) {
  const code = `import "${source}";\n`;
  const [result] = await eslint.lintText(filePath.endsWith(".svelte") ? `<script>${code}</script>` : code, {
    filePath,
  });
  return result!.messages.some(({ ruleId }) => ruleId === "no-restricted-imports");
}

it.each([
  ["engine/state/a.ts", "../rules/round.ts"],
  ["engine/timeline/a.ts", "../rules/round.ts"],
  ["engine/rules/features/a.ts", "../../log/read.ts"],
  ["engine/wand/a.ts", "../index.ts"],
  ["engine/game/a.ts", "node:fs"],
  ["engine/game/a.ts", "fs"],
  ["engine/index.ts", "node:fs"],
  ["engine/log/a.ts", "vitest"],
  ["engine/testing/write-test.ts", "node:fs"],
  ["engine/cli/a.ts", "pixi.js"],
  ["engine/game/a.ts", "../../studio/main.ts"],
  ["studio/playback/a.ts", "../../engine/rules/round.ts"],
  ["studio/playback/a.ts", "../../engine/index.ts"],
  ["studio/viewport/a.ts", "../../engine/game/game.ts"],
  ["studio/panels/A.svelte", "node:fs"],
])("keeps %s from importing %s", async (file, source) => {
  expect(await refuses(file, source)).toBe(true);
});

it.each([
  ["engine/rules/features/a.ts", "../../events/types.ts"],
  ["engine/cli/a.ts", "node:fs"],
  ["studio/playback/a.ts", "../../engine/state/seek.ts"],
])("lets %s import %s", async (file, source) => {
  expect(await refuses(file, source)).toBe(false);
});
