import "./page.ts";
import { expect, it, vi } from "vitest";
import { perform } from "../../studio/app/actions/action.ts";
import { ACTIONS, actionsOf, keyedActionsOf } from "../../studio/app/actions/index.ts";
import { search } from "../../studio/app/actions/search.ts";
import { Studio } from "../../studio/app/studio.svelte.ts";
import { VIEWS } from "../../studio/models/screen.svelte.ts";

// A frame is not painted here, and its painter needs a page.
vi.mock("../../studio/export/media.ts", () => ({}));

const whole = () => Object.assign(new Studio(undefined), { watchOnly: false });
const namesFor = (studio, text) => search(actionsOf(studio), text).map(({ action }) => action.name);

it("each action is the first that its own name finds", () => {
  const all = actionsOf(whole());
  expect(all.filter((one) => search(all, one.action.name)[0] !== one).map(({ action }) => action.name)).toEqual([]);
});

it.each([
  ["exp vid", "Export a video or PNG frames…"],
  ["DEATH force", "Force Death"],
  ["mp4", "Export a video or PNG frames…"],
  ["rtp", "Compute the return…"],
  ["0.25x", "Speed: 0.25×"],
  ["cascade", "New replay of reels: cascade"],
  ["config", "Config view"],
  ["import", "Import a file…"],
  ["Add a cue", "Add a cue to this event"],
  ["Use for all", "Use this clip's timing for all like it"],
  ["Use the sheet's", "Use the sheet's timing for this clip"],
  ["Save to cues/", "Save, edit, import or export cue sheets…"],
  ["Break whenever it changes", "Break whenever the cell changes"],
  ["Shrink the round around this", "Shrink the round around this filter's pattern"],
  ["save my config to the library", "Keep the edited config in the library"],
  ["save the sheet to the library", "Save, edit, import or export cue sheets…"],
  ["slow motion", "Speed: 0.1×"],
  ["upload art", "Own art and sounds…"],
  ["keyframe", "Inspect: Cue"],
  ["paytable", "Config view"],
  ["fullscreen", "Fold every pane"],
  ["go to event 1,200", "Go to event 1,200"],
  ["#7", "Go to event 7"],
  ["24 fps", "Frame rate: 24 fps"],
  ["to the zebra", undefined],
  ["(zebra[", undefined],
])("“%s” finds %s first", (text, name) => {
  expect(namesFor(whole(), text)[0]).toBe(name);
});

it.each(VIEWS)("no key has two meanings in the %s view", (view) => {
  const here = keyedActionsOf(whole()).filter(({ action }) => action.views?.includes(view) ?? true);
  const keys = here.flatMap(({ action }) => action.keys);
  expect(keys).toEqual([...new Set(keys)]);
});

it("a shared file offers nothing that plays or keeps", () => {
  const shared = new Studio(undefined);
  expect(["force", "open library", "credits", "simulate"].flatMap((text) => namesFor(shared, text))).toEqual([]);
  expect(namesFor(shared, "next spin")).toEqual(["Next spin"]);
});

it("an action that can't be done says why, and changes nothing", () => {
  const studio = whole();
  perform(studio, ACTIONS.undoConfig);
  expect(studio.notices.shown.map(({ text }) => text)).toEqual(["The config has no edit to undo."]);
  expect(studio.screen.view).toBe("Replay");
});
