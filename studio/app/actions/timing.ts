import { sameSheet } from "../../../engine/timeline/index.ts";
import { FRAME_RATES } from "../../models/timing/retiming.svelte.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, opening, WITH_A_PLAYHEAD, type Action, type Group } from "./action.ts";

const ZOOM_STEP = 1.6;
const looping = { views: WITH_A_PLAYHEAD, shared: true };
const editing = { views: ["Replay"], shared: true } as const;

function zooming(name: string, factor: number, ...keys: string[]): Action {
  return { ...editing, name, keys, repeats: true, run: ({ now, timeView }) => timeView.zoom(factor, now.moment.ms) };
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
      also: "scope",
      isOn: ({ retiming }) => retiming.scope === "all",
      run: ({ retiming }) => (retiming.scope = retiming.scope === "all" ? "event" : "all"),
    },
    cueSheets: { shared: true, name: "Save, edit, import or export cue sheets…", run: opening("cues") },
    art: { name: "Own art and sounds…", also: "images assets atlas", run: opening("art") },
  },
  more: (studio) => [...cueSheets(studio), ...RATES],
} satisfies Group;
