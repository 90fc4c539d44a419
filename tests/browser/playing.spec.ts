import { expectSameAsExport } from "./files.ts";
import { expect, test } from "./studio.ts";

/** An event that only this feature has, and how many spins its round has when two columns trigger it. */
const FEATURES = [
  { name: "Fool", event: "WildsRolled", spins: 1 },
  { name: "Cups", event: "LowChosen", spins: 1 },
  { name: "Lovers", event: "BoxFormed", spins: 1 },
  { name: "Priestess", event: "MysteryChosen", spins: 7 },
  { name: "Death", event: "ClusterSlashed", spins: 11 },
];

test.beforeEach(({ studio }) => studio.open());

test("a first visit opens on a slash, paused", async ({ studio }) => {
  await expect(studio.current).toHaveText(/^\s*\d+\s+ClusterSlashed/);
  await expect(studio.button("Play")).toBeVisible();
});

for (const { name, event, spins } of FEATURES) {
  test(`${name} is forced, scrubbed both ways, and found again after a reload`, async ({ studio, page }) => {
    await studio.newReplay();
    await studio.spin({ force: name, seed: 67890 });
    await studio.filter("SpinStarted");
    await expect(studio.events.getByRole("option")).toHaveCount(spins);
    await studio.goTo(event);
    const position = await studio.position();
    const picture = async () => (await page.mouse.move(0, 0), studio.viewport.screenshot());
    const before = await picture();

    await studio.playhead.focus();
    let frames = 0;
    for (; (await studio.position()) > position - 0.8; frames++) await page.keyboard.press("ArrowLeft");
    expect((await picture()).equals(before)).toBe(false);
    for (; frames > 0; frames--) await page.keyboard.press("ArrowRight");
    expect((await picture()).equals(before)).toBe(true);

    const { x, y, width, height } = await studio.playhead.boundingBox();
    const length = Number(await studio.playhead.getAttribute("aria-valuemax"));
    await page.mouse.move(x + 8, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width, y + height / 2, { steps: 25 });
    expect(await studio.position()).toBe(length);
    await page.mouse.move(x, y + height / 2, { steps: 25 });
    await page.mouse.up();
    expect(await studio.position()).toBe(0);

    await studio.goTo(event);
    await studio.saved();
    await studio.reload();
    await expect(studio.current).toHaveText(new RegExp(`^\\s*${position}\\s+${event}`));
  });
}

test("the playhead's keys go by event, and to the ends", async ({ studio }) => {
  await studio.playhead.press("Home");
  expect(await studio.position()).toBe(0);
  for (const key of ["PageUp", "PageUp", "PageUp", "PageDown"]) await studio.playhead.press(key);
  await expect(studio.current).toHaveText(/^\s*2\s+SpinStarted/);
  await studio.playhead.press("End");
  await expect(studio.current).toHaveText(/RoundEnded/);
});

test("a spin plays by itself to its end, and takes its bet", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.button("Raise the bet").click();
  await studio.button("Spin").click();
  await expect(studio.current).toHaveText(/RoundEnded/);
  await expect(studio.button("Play")).toBeVisible();
  const amount = async (name) =>
    Number((await page.getByRole("group", { name, exact: true }).innerText()).replace(/\D/g, ""));
  expect(await amount("Bet")).toBe(50);
  expect(await amount("Balance")).toBe(10_000 - 50 + (await amount("Win")));
});

test("a force lasts one spin, unless it is kept on", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.spin({ force: "Cups" });
  await studio.spin();
  await page.getByRole("checkbox", { name: "Keep on" }).check();
  await studio.spin({ force: "Fool" });
  await studio.spin();
  await studio.filter("RoundStarted(force!=null)");
  await expect(studio.events.getByRole("option")).toHaveText([/round 1 /, /round 3 /, /round 4 /]);
});

test("the copied command plays the same round", async ({ studio }) => {
  await studio.newReplay();
  await studio.spin({ seed: 41 });
  await studio.button("Force Lovers").click();
  await studio.button(/^Column 4/).click();
  await studio.spin();
  const command = await studio.copyCommand();
  expect(command).toMatch(/^npx arcana play --seed 41 --from 2 --balance \d+ --force 'T_LOVERS:1,3,4'$/);
  await expectSameAsExport(studio, command);
});

test("a spin without credits says why, adds nothing, and offers credits", async ({ studio, page }) => {
  await studio.newReplay();
  for (let raise = 0; raise < 6; raise++) await studio.button("Raise the bet").click();
  const refusal = page.getByRole("alert").filter({ hasText: /not enough credits for round \d+: the bet is 2500/ });
  const lengthNow = () => studio.playhead.getAttribute("aria-valuemax");
  let length;
  while (!(await refusal.isVisible())) {
    length = await lengthNow();
    await studio.pressSpin();
    await expect.poll(async () => (await lengthNow()) !== length || refusal.isVisible()).toBe(true);
  }
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", length);
  await refusal.getByRole("button", { name: "Add credits" }).click();
  await studio.spin();
  await expect(studio.current).toHaveText(/RoundEnded/);
});

test("a bad seed is refused by name, and nothing is played until it is mended", async ({ studio, page }) => {
  await studio.newReplay();
  await studio.pressSpin({ seed: 4294967296 });
  await expect(page.getByRole("alert")).toContainText("Seed must be a whole number from 0 to 4294967295");
  await expect(studio.playhead).toHaveAttribute("aria-valuemax", "0");
  await studio.spin({ seed: 4294967295 });
  await expect(studio.events).toContainText("seed 4294967295");
});

test("another preset starts a replay of its own", async ({ studio, page }) => {
  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "ways" });
  await expect(studio.button(/New ways replay/)).toBeVisible();
  await studio.spin();
  await studio.filter("RoundStarted(bet=50)");
  await expect(studio.events.getByRole("option")).toHaveCount(1);
});
