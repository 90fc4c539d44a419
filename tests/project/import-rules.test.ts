import { ESLint } from "eslint";
import { expect, it } from "vitest";

const eslint = new ESLint();

async function refuses(filePath: string, source: string, rule = "no-restricted-imports") {
  const code = `import type {} from "${source}";\n`;
  const [result] = await eslint.lintText(filePath.endsWith(".svelte") ? `<script lang="ts">${code}</script>` : code, {
    filePath,
  });
  return result!.messages.some(({ ruleId }) => ruleId === rule);
}

it.each([
  ["engine/state/a.ts", "../rules/round.ts"],
  ["engine/timeline/a.ts", "../rules/round.ts"],
  ["engine/view/effects/a.ts", "../../rules/spin.ts"],
  ["engine/rules/a.ts", "../games/built-in.ts"],
  ["engine/simulation/a.ts", "../games/tarot/death/rule.ts"],
  ["engine/log/a.ts", "../kit/index.ts"],
  ["studio/panels/config/A.svelte", "../../../engine/games/tarot/constants.ts"],
  ["engine/games/tarot/death/a.ts", "../../../rules/spin.ts"],
  ["engine/games/tarot/a.ts", "../../config/layers.ts"],
  ["engine/kit/a.ts", "../define/game.ts"],
  ["docs/examples/chariot/a.ts", "../../../engine/define/raw.ts"],
  ["engine/wand/a.ts", "../index.ts"],
  ["engine/game/a.ts", "node:fs"],
  ["engine/game/a.ts", "fs"],
  ["engine/index.ts", "node:fs"],
  ["engine/log/a.ts", "vitest"],
  ["engine/testing/write-test.ts", "node:fs"],
  ["engine/cli/a.ts", "pixi.js"],
  ["engine/game/a.ts", "../../studio/main.ts"],
  ["studio/playback/a.ts", "../../engine/rules/index.ts"],
  ["studio/playback/a.ts", "../../engine/state/seek.ts"],
  ["studio/playback/a.ts", "../../engine/index.ts"],
  ["studio/viewport/a.ts", "../../engine/game/index.ts"],
  ["studio/panels/A.svelte", "node:fs"],
  ["studio/models/a.svelte.ts", "../app/studio.svelte.ts"],
  ["studio/models/a.ts", "../panels/timeline/ruler.ts"],
  ["studio/models/a.ts", "../ui/Dialog.svelte"],
  ["studio/app/a.ts", "../panels/timeline/ruler.ts"],
  ["studio/panels/frame/A.svelte", "../../App.svelte"],
  ["studio/sharing/a.ts", "../models/replays/importer.svelte.ts"],
  ["studio/viewport/scene/a.ts", "../../models/now.svelte.ts"],
  ["studio/playback/a.ts", "../storage/replays.ts"],
  ["studio/ui/A.svelte", "../models/notices.svelte.ts"],
])("keeps %s from importing %s", async (file, source) => {
  expect(await refuses(file, source)).toBe(true);
});

it.each([
  ["engine/games/tarot/death/a.ts", "../../../define/raw.ts"],
  ["engine/games/tarot/death/a.ts", "../config/fields.ts"],
  ["engine/simulation/a.ts", "../games/built-in.ts"],
  ["engine/cli/a.ts", "node:fs"],
  ["studio/playback/a.ts", "../../engine/state/index.ts"],
  ["studio/models/a.ts", "../storage/library.svelte.ts"],
  ["studio/panels/frame/A.svelte", "../../app/studio.svelte.ts"],
])("lets %s import %s", async (file, source) => {
  expect(await refuses(file, source)).toBe(false);
});

it("refuses a cycle within a folder of the studio, even one of types", async () => {
  const cycles = (file, source) => refuses(`studio/${file}`, source, "arcana/no-cycle");
  expect(await cycles("models/replays/desk.svelte.ts", "../maths/simulator.svelte.ts")).toBe(true);
  expect(await cycles("models/screen.svelte.ts", "./replays/dealer.svelte.ts")).toBe(true);
  expect(await cycles("panels/frame/StatusBadges.svelte", "./TopBar.svelte")).toBe(true);
  expect(await cycles("models/maths/simulator.svelte.ts", "../replays/desk.svelte.ts")).toBe(false);
});

it.each([
  ["engine/cli/a.ts", true],
  ["engine/project/thread.ts", false],
])("has threads started in one place, which makes them safe to stop: %s", async (filePath, refused) => {
  const [result] = await eslint.lintText('import { Worker } from "node:worker_threads";\n', { filePath });
  expect(result.messages.some(({ ruleId }) => ruleId === "no-restricted-syntax")).toBe(refused);
});
