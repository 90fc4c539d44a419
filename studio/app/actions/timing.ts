import { sameSheet, type Clip } from "../../../engine/timeline/index.ts";
import { FRAME_RATES } from "../../models/timing/retiming.svelte.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, opening, WITH_A_PLAYHEAD, type Action, type Group } from "./action.ts";

const ZOOM_STEP = 1.6;
const looping = { views: WITH_A_PLAYHEAD, shared: true };
const editing = { views: ["Replay"], shared: true } as const;

function zooming(name: string, factor: number, ...keys: string[]): Action {
  return { ...editing, name, keys, repeats: true, run: ({ now, timeView }) => timeView.zoom(factor, now.moment.ms) };
}

/** An edit of the clip in hand, which the Cue tab then shows. */
function onClip(name: string, edit: (studio: Studio, clip: Clip) => void): Action {
  return {
    ...editing,
    name,
    obstacle: ({ retiming }) => (retiming.clip ? undefined : "Pick a clip first."),
    run: attempted((studio) => {
      studio.screen.unfold("inspector");
      studio.inspection.tab = "Cue";
      edit(studio, studio.retiming.clip!);
    }),
  };
}

function withoutOwnTiming({ retiming }: Studio): string | undefined {
  return retiming.clip?.overridden ? undefined : "Pick a clip that has its own timing first.";
}

const RATES = FRAME_RATES.map((fps): Action => ({
  shared: true,
  name: `Frame rate: ${fps} fps`,
  isOn: ({ now }) => now.fps === fps,
  run: ({ player }) => player.configure({ fps }),
}));

function cueSheets({ now, sheets }: Studio): Action[] {
  return sheets.all.map((sheet) => ({
    shared: true,
    name: `Cue sheet: ${sheet.name}`,
    also: "use cues",
    isOn: () => sameSheet(sheet, now.playback.sheet),
    run: attempted(() => sheets.use(sheet)),
  }));
}

export const TIMING = {
  title: "Timeline",
  actions: {
    loop: {
      ...looping,
      name: "Loop this spin",
      keys: ["l"],
      isOn: ({ now }) => now.loop !== null,
      run: ({ retiming }) => retiming.toggleLoop(),
    },
    loopFrom: { ...looping, name: "Start the loop here", keys: ["i"], run: ({ retiming }) => retiming.moveLoopEnd(-1) },
    loopTo: { ...looping, name: "End the loop here", keys: ["o"], run: ({ retiming }) => retiming.moveLoopEnd(1) },
    undoTiming: {
      ...editing,
      name: "Undo timing",
      keys: ["Mod+z"],
      repeats: true,
      obstacle: ({ retiming }) => (retiming.canUndo ? undefined : "There is no change of timing to undo."),
      run: ({ retiming }) => retiming.undo(),
    },
    redoTiming: {
      ...editing,
      name: "Redo timing",
      keys: ["Mod+Z", "Mod+y"],
      repeats: true,
      obstacle: ({ retiming }) => (retiming.canRedo ? undefined : "There is no change of timing to redo."),
      run: ({ retiming }) => retiming.redo(),
    },
    zoomIn: zooming("Zoom in", ZOOM_STEP, "+", "="),
    zoomOut: zooming("Zoom out", 1 / ZOOM_STEP, "-"),
    fit: { ...editing, name: "Fit the round", also: "zoom", run: ({ timeView }) => timeView.fit() },
    snap: {
      ...editing,
      name: "Snap to frames and edges",
      isOn: ({ retiming }) => retiming.snap,
      run: ({ retiming }) => (retiming.snap = !retiming.snap),
    },
    editAll: {
      ...editing,
      name: "Edits change all events like this one",
      also: "scope it",
      isOn: ({ retiming }) => retiming.scope === "all",
      run: ({ retiming }) => (retiming.scope = retiming.scope === "all" ? "event" : "all"),
    },
    addCue: onClip("Add a cue to this event", ({ retiming, timeView }, clip) => {
      retiming.addCue(clip);
      timeView.reveal(retiming.clip!.start);
    }),
    shareTiming: {
      ...onClip("Use this clip's timing for all like it", ({ retiming }, clip) => retiming.shareOverride(clip)),
      obstacle: withoutOwnTiming,
    },
    dropTiming: {
      ...onClip("Use the sheet's timing for this clip", ({ retiming }, clip) => retiming.clearOverride(clip)),
      obstacle: withoutOwnTiming,
    },
    cueSheets: {
      shared: true,
      name: "Save, edit, import or export cue sheets…",
      also: "cues library",
      run: opening("cues"),
    },
    art: {
      name: "Own art and sounds…",
      also: "images assets atlas add upload replace symbols audio",
      run: opening("art"),
    },
  },
  more: (studio) => [...cueSheets(studio), ...RATES],
} satisfies Group;
