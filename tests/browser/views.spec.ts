import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { edit } from "../support/edit.ts";
import { arcana, exported, withServer } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

/** The part of a picture that is pure green, which nothing in the stock look is. */
function greenIn(page, png) {
  return page.evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff00ff00).length / pixels.length;
  }, png.toString("base64"));
}

test("a view's images show as they are saved, in exports and in a shared file", async ({ page }, info) => {
  const project = info.outputPath("project");
  cpSync("docs/examples/hold-and-win", project, { recursive: true });
  const [log, html, coin] = ["round.arcana.jsonl", "round.html", "art/coin.svg"].map((name) => join(project, name));
  arcana(["play", "--game", project, "--force", "RESPINS", "--out", log]);
  const studio = new StudioPage(page, "");
  const green = async () => greenIn(page, await studio.viewport.screenshot());
  // Six cells are a tenth of the picture, and their prizes and glowing frames cover most of each.
  const SIX_COINS = 0.02;

  await withServer([log, "--game", project], async ({ href }) => {
    await studio.open(href);
    await studio.goTo("CoinsHeld");
    const at = await studio.position();
    expect(await green()).toBe(0);

    edit(coin, "</svg>", '<rect width="100" height="100" fill="#00ff00"/></svg>');
    await expect.poll(green).toBeGreaterThan(SIX_COINS);
    expect(await greenIn(page, (await exported(studio, "This frame as a PNG")).bytes)).toBeGreaterThan(SIX_COINS);
    arcana(["export", log, "--game", project, "--as", "html", "--at", `${at}`, "--out", html]);

    edit(coin, "</svg>", "");
    await expect(page.getByText("the image of COIN failed")).toBeVisible();
    await expect.poll(green).toBe(0);
    // Before its server goes.
    await studio.open(pathToFileURL(html).href);
  });
  await expect.poll(green).toBeGreaterThan(SIX_COINS);
});
