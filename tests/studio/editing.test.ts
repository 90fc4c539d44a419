import "./page.ts";
import { presets } from "arcana-engine";
import { describe, expect, it, vi } from "vitest";
import { InputError } from "../../engine/input/errors.ts";
import { Studio } from "../../studio/app/studio.svelte.ts";
import { nameToSave } from "../../studio/models/timing/sheets.svelte.ts";
import { slot } from "../support/tarot.ts";

/** The text of each notice, once effects have run. */
async function said({ notices }) {
  await new Promise((resolve) => setTimeout(resolve));
  return notices.shown.map(({ text }) => text);
}

async function spin({ dealer, desk }) {
  dealer.spin();
  await expect.poll(() => desk.replay.length).toBeGreaterThan(0);
}

/** A studio paused on event 4 of a round, which lands the second reel. */
async function onSecondReel() {
  const studio = new Studio(undefined);
  studio.dealer.setSeed(5);
  await spin(studio);
  studio.player.pause();
  studio.player.seek(4);
  return studio;
}

describe("a draft", () => {
  function fields(...keys) {
    const applied = [];
    const apply = (key) => (text) => {
      if (text === "bad") throw new InputError(`${key} refuses it.`);
      applied.push([key, text]);
    };
    return [applied, ...keys.map((key) => ({ key, value: "0", apply: apply(key) }))];
  }

  it("is applied once, and only to the field that it was typed for", () => {
    const { drafts } = new Studio(undefined);
    const [applied, one, other] = fields("one", "other");
    drafts.type(one, "300");
    expect(drafts.textOf(other)).toBe("0");
    for (const field of [other, one, one]) drafts.settle(field);
    expect(applied).toEqual([["one", "300"]]);
  });

  it("from before a reload is told of as it is applied", async () => {
    const studio = new Studio(undefined);
    const [applied, one] = fields("one");
    studio.drafts.texts = { one: "5000" };
    studio.drafts.settle(one);
    expect([applied, await said(studio)]).toEqual([[["one", "5000"]], [expect.stringContaining("Applied “5000”")]]);
  });

  it("stays with its own field when it is refused, under a warning that goes once it is mended", async () => {
    const studio = new Studio(undefined);
    const { drafts } = studio;
    const [, one, other] = fields("one", "other");
    drafts.type(one, "bad");
    drafts.settle(one);
    expect([drafts.textOf(one), drafts.textOf(other), drafts.faultOf(other)]).toEqual(["bad", "0", ""]);
    expect(await said(studio)).toEqual(["one refuses it."]);
    drafts.type(one, "1");
    expect(await said(studio)).toEqual([]);
  });

  it("gives way to a value that changes, but only if it was refused", () => {
    const { drafts } = new Studio(undefined);
    const [, one] = fields("one");
    const changed = { ...one, value: "7" };
    drafts.type(one, "bad");
    drafts.follow(changed);
    expect(drafts.textOf(changed)).toBe("bad");
    drafts.settle(one);
    drafts.follow(changed);
    expect(drafts.textOf(changed)).toBe("7");
  });
});

describe("a new cue", () => {
  it("is timed in the sheet, under any name, while other clips are still timed for their event", async () => {
    const { retiming, sheets } = await onSecondReel();
    retiming.addCue(retiming.clip);
    retiming.editCue(retiming.clip, { name: "dust" });
    retiming.retime(retiming.clip, { duration: 900 });
    expect(sheets.inUse.cues.at(-1)).toMatchObject({ name: "dust", duration: 900 });
    expect(retiming.timings.overrides).toBeUndefined();
    retiming.pick(4, "reel");
    expect(retiming.scope).toBe("event");
  });

  it("is timed for one event when the user asks for that", async () => {
    const { retiming } = await onSecondReel();
    retiming.addCue(retiming.clip);
    retiming.scope = "event";
    retiming.retime(retiming.clip, { delay: 20 });
    expect(retiming.timings.overrides).toEqual([{ seq: 4, cue: "new cue", delay: 20 }]);
  });

  it("stays in hand when its pattern misses the event, and no other cue is edited", async () => {
    const { retiming, sheets } = await onSecondReel();
    const before = sheets.inUse.cues;
    retiming.addCue(retiming.clip);
    retiming.editCue(retiming.clip, { pattern: "ReelLanded(col=4)" });
    expect(retiming.misses).toBe(true);
    retiming.retime(retiming.clip, { delay: 70 });
    expect(sheets.inUse.cues).toEqual([...before, expect.objectContaining({ name: "new cue", delay: 70 })]);
    retiming.editCue(retiming.clip, { pattern: "ReelLanded" });
    expect(retiming.misses).toBe(false);
  });
});

describe("saving a sheet", () => {
  it("saves the JSON that was typed", async () => {
    const { sheets, library } = await onSecondReel();
    await sheets.save({ name: "mine", json: '{"cues": [{"name": "all", "pattern": "*", "duration": 10}]}' });
    expect(library.cueSheetsOf(slot.id).get("mine").cues).toMatchObject([{ name: "all", duration: 10 }]);
    expect(sheets.inUse).toEqual(library.cueSheetsOf(slot.id).get("mine"));
  });

  it("saves nothing where that JSON is faulty", async () => {
    const { sheets, library } = await onSecondReel();
    await expect(sheets.save({ json: '{"cues": 3}' })).rejects.toThrow(/cues/);
    expect([library.cueSheetsOf(slot.id).items, sheets.inUse.name]).toEqual([[], "normal"]);
  });
});

describe("a typed round", () => {
  it("outlasts a new seed and a new preset, until it is played", async () => {
    const { dealer, desk } = new Studio(undefined);
    dealer.setRound(40);
    dealer.setSeed(9);
    await desk.startReplay(slot, presets.ways);
    await spin({ dealer, desk });
    expect(desk.replay.eventAt(1)).toMatchObject({ seed: 9, round: 40 });
    dealer.setSeed(10);
    expect(dealer.round).toBe(1);
  });
});

describe("a warning or an error", () => {
  it("of too few credits goes when there are enough", async () => {
    const studio = new Studio(undefined);
    await studio.desk.startReplay(slot, { ...presets.lines, startBalance: 1 });
    studio.dealer.spin();
    await expect.poll(() => said(studio)).toEqual([expect.stringMatching(/not enough credits/i)]);
    studio.dealer.addCredits();
    await expect.poll(() => said(studio)).toEqual([]);
  });

  it("of a preset's name goes when the config is renamed", async () => {
    const studio = new Studio(undefined);
    await studio.configEditor.keep();
    expect(await said(studio)).toEqual([expect.stringContaining("a preset's name")]);
    studio.configEditor.set(["name"], "mine");
    expect(await said(studio)).toEqual([]);
  });

  it("of something that failed goes when the user tries again", async () => {
    const studio = new Studio(undefined);
    await studio.notices.attempt(() => studio.configEditor.addSymbol("WILD"));
    expect(await said(studio)).toEqual(["There is a symbol “WILD” already."]);
    await studio.notices.attempt(() => studio.configEditor.addSymbol("TAME"));
    expect(await said(studio)).toEqual([]);
  });
});

it("keeps a sheet that is saved nowhere when another is chosen, and keeps it once", async () => {
  const studio = await onSecondReel();
  const { retiming, sheets } = studio;
  const [normal, turbo] = sheets.builtIn;
  retiming.addCue(retiming.clip);
  const { cues } = sheets.inUse;
  sheets.use(turbo);
  const kept = sheets.all.at(-1);
  expect([kept.cues, await said(studio)]).toEqual([cues, [expect.stringContaining(`as “${kept.name}”`)]]);
  for (const sheet of [kept, normal, turbo]) sheets.use(sheet);
  expect(sheets.all).toEqual([normal, turbo, kept]);
});

it("keeps typed timings apart for each sheet, and together through its first edit", async () => {
  const { retiming, sheets } = await onSecondReel();
  const { subject } = sheets;
  retiming.addCue(retiming.clip);
  expect(sheets.subject).toBe(subject);
  sheets.use(sheets.builtIn[1]);
  expect(sheets.subject).not.toBe(subject);
});

it("offers to save a sheet's kept edits under its own name", () => {
  const names = ["Big win, edited", "normal, edited", "turbo"].map((name) => nameToSave({ name, cues: [] }));
  expect(names).toEqual(["Big win", "normal, edited", "my turbo"]);
});

it("does not start work again while it runs", async () => {
  const { notices } = new Studio(undefined);
  const work = vi.fn(async () => {});
  await Promise.all([notices.attempt(work), notices.attempt(work)]);
  expect(work).toHaveBeenCalledTimes(1);
  await notices.attempt(work);
  expect(work).toHaveBeenCalledTimes(2);
});
