// Apart from the fixtures, which need a build, as the tests of an install start without one.
import { expect } from "@playwright/test";

/** The studio as its user sees it: by roles and names only. */
export class StudioPage {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.viewport = page.getByRole("img", { name: "Viewport", exact: true });
    this.playhead = page.getByRole("slider", { name: "Playhead" });
    this.events = page.getByRole("listbox", { name: "Events" });
    this.current = this.events.getByRole("option", { selected: true });
    this.inspector = page.getByRole("complementary", { name: "Inspector" });
  }

  async open(path = "") {
    await this.page.goto(this.address + path);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    // A reload comes back to the view that was open, which may have no game in it.
    const gameless = this.page.getByRole("tab", { name: /^(Compare|Simulate|Config|Wand)$/, selected: true });
    await expect(this.viewport.locator("canvas").or(gameless).first()).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** A view or an inspector tab. */
  async tab(name) {
    await this.page.getByRole("tab", { name, exact: true }).click();
  }

  /** An item of a menu. */
  async choose(menu, item) {
    await this.button(menu).click();
    await this.button(item).click();
  }

  openOwnArt() {
    return this.choose(/^Cues:/, /^Own art/);
  }

  async toggleOverlay(name) {
    await this.choose("Overlays", name);
    await this.button("Overlays").click();
  }

  async newReplay() {
    await this.button(/^Library/).click();
    await this.button("New replay").click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Asks for a round, which may be refused. `force` is a feature's name, such as "Death". */
  async pressSpin({ force, seed } = {}) {
    if (seed !== undefined) await this.page.getByRole("textbox", { name: "Seed" }).fill(String(seed));
    if (force) await this.button(`Force ${force}`).click();
    await this.button("Spin").click();
  }

  /** Starts a round, and waits for it: the rules may answer after the click has returned. */
  async startRound(choices) {
    const length = await this.playhead.getAttribute("aria-valuemax");
    await this.pressSpin(choices);
    await expect(this.playhead).not.toHaveAttribute("aria-valuemax", length);
  }

  /** Plays a round, and skips to its end. */
  async spin(choices) {
    await this.startRound(choices);
    await this.playhead.press("End");
  }

  async filter(pattern) {
    const input = this.page.getByRole("combobox", { name: "Filter" });
    await input.fill(pattern);
    await input.blur();
    await expect(this.page.getByRole("progressbar", { name: "Searching" })).toBeHidden();
  }

  /** Moves the playhead to the n-th event that matches a pattern. */
  async goTo(pattern, nth = 0) {
    await this.filter(pattern);
    await this.events.getByRole("option").nth(nth).click();
    await this.filter("");
  }

  /** Until the next load, a notice outlasts its 4 or 12 seconds, for a test that has to click it. */
  holdNotices() {
    return this.page.evaluate(() => {
      const later = window.setTimeout;
      window.setTimeout = (work, ms, ...rest) => later(work, [4_000, 12_000].includes(ms) ? 600_000 : ms, ...rest);
    });
  }

  async position() {
    return Number(await this.playhead.getAttribute("aria-valuenow"));
  }

  async saved() {
    await expect(this.page.getByText("saved", { exact: true })).toBeVisible();
  }

  /** The clipboard is written after the click, and may hold what an earlier test left. */
  async copyCommand() {
    await this.choose("Export", "Copy as command");
    await expect(this.page.getByText(/^Copied: /)).toBeVisible();
    return this.clipboard();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
