import { counted, formatNumber } from "../../../engine/events/index.ts";
import type { Direction } from "../../playback/playback.ts";
import type { StepUnit } from "../../playback/steps.ts";
import type { Studio } from "../studio.svelte.ts";
import { WITH_A_PLAYHEAD, type Action, type Group } from "./action.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

const watching = { views: WITH_A_PLAYHEAD, shared: true };

export function step({ notices, player }: Studio, unit: StepUnit, direction: Direction): void {
  if (!player.step(unit, direction))
    notices.info(`No feature triggers ${direction > 0 ? "after" : "before"} this event.`);
}

function stepping(unit: StepUnit | "breakpoint", direction: Direction, ...keys: string[]): Action {
  return {
    ...watching,
    name: `${direction > 0 ? "Next" : "Previous"} ${unit}`,
    also: `step run ${direction > 0 ? "forwards" : "back"}`,
    keys,
    repeats: true,
    run: (studio) =>
      unit === "breakpoint" ? studio.inspection.runToBreakpoint(direction) : step(studio, unit, direction),
  };
}

/** What the palette offers for a text such as "event 120", or "120". */
export function jumpFor(text: string): Action | undefined {
  const digits = /^(?:(?:go|jump)\s+)?(?:to\s+)?(?:event\s*)?#?(\d[\d,]*)$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  const seq = Number(digits.replaceAll(",", ""));
  return {
    ...watching,
    name: `Go to event ${formatNumber(seq)}`,
    obstacle: ({ replay }) => (seq > replay.length ? `This replay has ${counted(replay.length, "event")}.` : undefined),
    run: ({ player }) => player.seek(seq),
  };
}

export const PLAYHEAD = {
  title: "Playhead",
  actions: {
    play: { ...watching, name: "Play or pause", keys: [" "], run: ({ dealer }) => dealer.togglePlay() },
    nextFrame: stepping("frame", 1, "ArrowRight"),
    previousFrame: stepping("frame", -1, "ArrowLeft"),
    nextEvent: stepping("event", 1, ".", "PageUp"),
    previousEvent: stepping("event", -1, ",", "PageDown"),
    nextSpin: stepping("spin", 1, "]"),
    previousSpin: stepping("spin", -1, "["),
    nextRound: stepping("round", 1, "}"),
    previousRound: stepping("round", -1, "{"),
    nextFeature: stepping("feature", 1, "f"),
    previousFeature: stepping("feature", -1, "F"),
    nextBreakpoint: stepping("breakpoint", 1, "b"),
    previousBreakpoint: stepping("breakpoint", -1, "B"),
    start: { ...watching, name: "Go to the start", keys: ["Home"], run: ({ player }) => player.seek(0) },
    end: { ...watching, name: "Go to the end", keys: ["End"], run: ({ player }) => player.seek(Infinity) },
    sound: {
      ...watching,
      name: "Sound",
      also: "mute audio volume",
      keys: ["m"],
      isOn: ({ mixer }) => mixer.on,
      run: ({ mixer }) => (mixer.on = !mixer.on),
    },
  },
  more: () =>
    SPEEDS.map((speed): Action => ({
      ...watching,
      name: `Speed: ${speed}×`,
      also: `${speed}x ${speed < 1 ? "slower slow motion" : speed > 1 ? "faster" : "normal"}`,
      isOn: ({ now }) => now.speed === speed,
      run: ({ player }) => player.configure({ speed }),
    })),
} satisfies Group;
