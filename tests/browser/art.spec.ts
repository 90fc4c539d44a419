import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { colourAt, openLosingRound, saved } from "./animating.ts";
import { expect, test } from "./studio.ts";

/** Drops an original with a red, a green and a blue patch, and an atlas that holds it trimmed and turned. */
function dropArt(page, texts) {
  return page.evaluate(async (texts) => {
    const original = new OffscreenCanvas(40, 30);
    const context = original.getContext("2d");
    Object.assign(context, { fillStyle: "red" }).fillRect(5, 8, 20, 12);
    Object.assign(context, { fillStyle: "lime" }).fillRect(5, 8, 4, 4);
    Object.assign(context, { fillStyle: "blue" }).fillRect(21, 8, 4, 4);
    const sheet = new OffscreenCanvas(32, 32);
    const packer = sheet.getContext("2d");
    packer.translate(3 + 12, 2);
    packer.rotate(Math.PI / 2);
    packer.drawImage(original, 5, 8, 20, 12, 0, 0, 20, 12);
    const files = { ...texts, "KING.png": await original.convertToBlob() };
    files["sheet.webp"] = await sheet.convertToBlob({ type: "image/webp", quality: 1 });
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) dataTransfer.items.add(new File([content], name));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, texts);
}

const packed = {
  ...{ frame: { x: 3, y: 2, w: 20, h: 12 }, rotated: true, trimmed: true },
  ...{ spriteSourceSize: { x: 5, y: 8, w: 20, h: 12 }, sourceSize: { w: 40, h: 30 } },
};
const atlas = (image) => JSON.stringify({ frames: { "WILD.png": packed }, meta: { image } });
const svg = (fill, more = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9" fill="${fill}"/>${more}</svg>`;

test("an atlas's frame is its original, and SVG scenery runs no script and travels", async ({ studio, page }) => {
  await openLosingRound(studio);
  await dropArt(page, {
    "sheet.json": atlas("sheet.webp"),
    "lost.json": atlas("lost.png"),
    "background.svg": svg("#003366", `<script>document.querySelector("rect").setAttribute("fill", "red")</script>`),
    "frame.svg": svg("#ffcc00"),
  });
  const report = page.getByRole("dialog").getByRole("status");
  await expect(report).toContainText("4 matched, 1 not used");
  await expect(report).toContainText(`lost.json: this atlas's image "lost.png" is not with it.`);
  const thumbnail = (name) =>
    page
      .getByRole("list", { name: "Own art in the library" })
      .getByRole("listitem")
      .filter({ hasText: name })
      .locator("canvas");
  await expect(thumbnail("WILD")).toHaveAttribute("width", "56");
  await expect(thumbnail("KING")).toHaveAttribute("width", "56");
  const drawn = (name) => thumbnail(name).evaluate((canvas) => canvas.toDataURL());
  expect(await drawn("WILD")).toBe(await drawn("KING"));
  await studio.button("Close").click();

  const scenery = async () => [await colourAt(studio, 0.02, 0.02), await colourAt(studio, 0.14, 0.5)].join(" ");
  await expect.poll(scenery).toBe("0,51,102 255,204,0");
  await studio.button("Share").click();
  const file = test.info().outputPath("shared.html");
  copyFileSync(await saved(studio, /HTML/), file);
  await page.goto(pathToFileURL(file).href);
  await expect.poll(scenery).toBe("0,51,102 255,204,0");
});
