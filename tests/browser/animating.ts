import { createHash } from "node:crypto";
import { expect } from "./studio.ts";

const LOSING_SEED = 5;

/** A new replay of one round that wins nothing: 150 ms to clear, 50 to start, five reels of 150, and two steps of 50. */
export async function openLosingRound(studio) {
  await studio.open();
  await studio.newReplay();
  await studio.spin({ seed: LOSING_SEED });
  await expect(studio.page.getByText("lasts 1.05 s")).toBeVisible();
  await studio.saved();
}

export async function openStressReel(studio) {
  await studio.open();
  await studio.choose(/^Cues:/, "Open the stress reel");
  await studio.button("Pause").click();
}

/** A hash of what the viewport shows. */
export async function pixels(studio) {
  const png = await studio.viewport.locator("canvas").screenshot();
  return createHash("sha1").update(png).digest("hex");
}

/** The colour of a point of the viewport, given as parts of its width and height. */
export async function colourAt(studio, x, y) {
  return studio.viewport
    .locator("canvas")
    .evaluate(
      (canvas, at) =>
        [...canvas.getContext("2d").getImageData(at.x * canvas.width, at.y * canvas.height, 1, 1).data].slice(0, 3),
      { x, y },
    );
}

/** Clicks a button, and gives the path of the file that it saves. */
export async function saved(studio, button) {
  const download = studio.page.waitForEvent("download", { timeout: 100_000 });
  await studio.button(button).click();
  return (await download).path();
}

export async function openExport(studio, item, ...choices) {
  await studio.choose("Export", item);
  for (const name of choices) await studio.page.getByRole("dialog").getByRole("radio", { name }).check();
}
