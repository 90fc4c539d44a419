import { createGame, presets, writeLog } from "../../dist/engine/index.js";
import { pick, saved } from "./files.ts";
import { expect, StudioPage, test } from "./studio.ts";

/** Its first round wins three KEY (Fire, Metal) on one line, 10 credits, and nothing else. */
const ONE_KEY_LINE = 126;

const list = ({ page }, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const recent = (studio) => list(studio, "Recent finds");
const fire = (studio) => list(studio, "Tags in the deck").filter({ hasText: "Fire" });

async function startWithThreeFire(studio) {
  await studio.open();
  await studio.tab("Wand");
  await studio.button("Start a wand replay").click();
  for (let card = 0; card < 3; card++) await studio.button("Add Ace of Wands").click();
  await expect(recent(studio)).toHaveText([/Fire x3/]);
}

const loadJournal = (studio, text) => pick(studio, "Load a journal", "mine.json", text);

test("a deck and two jokers win a spin, and the journal outlasts scrubbing and a reload", async ({ studio }) => {
  await startWithThreeFire(studio);
  await expect(fire(studio)).toHaveText(/Fire\s*3\s*next at 5\s*\+5%/);
  await studio.button("Remove Ace of Wands").click();
  await expect(fire(studio)).toHaveText(/Fire\s*2\s*next at 3\s*$/);
  await studio.button("Add Ace of Wands").click();
  await studio.tab("Jokers");
  await studio.button("Add Rainbow Mage").click();
  await studio.button("Add Pyromancer").click();

  await studio.spin({ seed: ONE_KEY_LINE });
  // (10 + 15) × 1.05 × 1.2 = 31.5
  const steps = list(studio, "Steps of the cast");
  await expect(steps).toHaveText([/Base 10/, /Pyromancer \+15 → 25/, /Fire ×1.05/, /Mage ×1.2 → 31.5/, /= 31 /]);
  await expect(studio.page.getByRole("group", { name: "Win", exact: true })).toHaveText(/31/);
  const whole = [/Simple Cast/, /Fire x3/];
  await expect(recent(studio)).toHaveText(whole);

  await steps.filter({ hasText: "Rainbow Mage" }).getByRole("button").click();
  await expect(list(studio, "Joker rack")).toHaveText([/×1.2\s*Rainbow!/, /^\s*Pyromancer\s*$/]);

  await studio.playhead.press("Home");
  await studio.tab("Deck");
  await expect(fire(studio)).toHaveText(/Fire\s*0/);
  await expect(list(studio, "Joker rack")).toHaveCount(0);
  await expect(recent(studio)).toHaveText(whole);

  await studio.saved();
  await studio.reload();
  await studio.newReplay();
  await studio.tab("Wand");
  await expect(recent(studio)).toHaveText(whole);
  // 7 tags × 4 thresholds, 9 spell types and 5 patterns.
  await expect(studio.page.getByRole("img", { name: "Undiscovered" })).toHaveCount(42 - 2);

  await recent(studio).last().getByRole("button").click();
  await expect(fire(studio)).toHaveText(/Fire\s*3/);
  await studio.tab("Replay");
  await expect(studio.current).toHaveText(/^\s*5\s*TagThresholdDiscovered/);
  await studio.filter("TagThresholdDiscovered");
  await expect(studio.events.getByRole("option", { name: /TagThresholdDiscovered/ })).toHaveCount(1);
});

test("a journal file is taken in, and a damaged one is named and changes nothing", async ({ studio, page }) => {
  await startWithThreeFire(studio);
  const text = String((await saved(studio, "Save the journal")).bytes);

  await loadJournal(studio, text.replace('"threshold":3', '"threshold":"many"'));
  await expect(page.getByText("mine.json:1: discoveries[0].threshold: must be a number")).toBeVisible();
  await expect(recent(studio)).toHaveText([/Fire x3/]);

  await loadJournal(studio, text.replace("Fire", "<i>constructor</i>"));
  await expect(recent(studio)).toHaveText([/Fire x3/, /<i>constructor<\/i> x3/]);

  await pick(studio, "Import", "journal.txt", Buffer.from(text.replace("Fire", "Ice")));
  await expect(recent(studio).filter({ hasText: "Ice x3" })).toHaveCount(1);
});

test("a stored find that is damaged is named and kept", async ({ studio, page }) => {
  await startWithThreeFire(studio);
  await studio.saved();
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("arcana").onsuccess = ({ target }) => {
          const change = target.result.transaction("journal", "readwrite");
          change.objectStore("journal").put({ name: "spell_type::Simple Cast", value: { order: 2, discovery: 7 } });
          change.oncomplete = () => done(target.result.close());
        };
      }),
  );
  await studio.reload();
  await studio.spin({ seed: ONE_KEY_LINE });
  await studio.tab("Wand");
  await expect(page.getByRole("alert")).toContainText("is damaged: discovery: must be an object");
  await expect(recent(studio)).toHaveText([/Fire x3/]);
  await studio.button("Remove it").click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("watching someone else's replay finds nothing, and a backup carries the journal", async ({
  studio,
  browser,
  address,
}) => {
  await startWithThreeFire(studio);
  const game = createGame({ config: presets.wand, seed: ONE_KEY_LINE });
  game.playRound();
  await pick(studio, "Import", "theirs.arcana.jsonl", writeLog(game.log));
  await expect(studio.button(/^Library.*theirs/)).toBeVisible();
  await studio.button("Play").click();
  await expect(studio.current).toHaveText(/RoundEnded/);
  await studio.tab("Wand");
  await expect(studio.page.getByRole("region", { name: "Cast" })).toContainText("Simple Cast");
  await expect(recent(studio)).toHaveText([/Fire x3/]);

  await studio.button(/^Library/).click();
  const { name, bytes } = await saved(studio, "Back up");
  const other = new StudioPage(await browser.newPage(), address);
  await other.open();
  await other.button(/^Library/).click();
  await pick(other, "Restore a backup", name, bytes);
  await expect(other.page.getByText(/^Restored/)).toBeVisible();
  await other.page.keyboard.press("Escape");
  await other.tab("Wand");
  await recent(other).getByRole("button", { name: "Fire x3" }).click();
  await expect(fire(other)).toHaveText(/Fire\s*3/);
  await other.page.close();
});
