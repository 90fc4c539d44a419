import { tick } from "svelte";
import { INSPECTOR_TABS, type InspectorTab } from "../../models/debugging/inspection.svelte.ts";
import { landedIn } from "../../models/debugging/painting.svelte.ts";
import { nameOf } from "../../storage/database.ts";
import type { Studio } from "../studio.svelte.ts";
import { opening, WITH_A_PLAYHEAD, withoutEvents, withoutRules, type Action, type Group } from "./action.ts";

const inReplay = { views: ["Replay"], shared: true } as const;

async function focusFilter({ screen }: Studio): Promise<void> {
  screen.unfold("event list");
  await tick();
  document.getElementById("filter")?.focus();
}

function withoutPattern({ inspection }: Studio): string | undefined {
  return inspection.pattern ? undefined : "Type a pattern in the filter first.";
}

const HELD_IN: Record<InspectorTab, string> = {
  Event: "fields causes",
  Why: "explain cell win",
  Draws: "random outcomes odds fork",
  State: "grid balance",
  Cue: "keyframes easing duration delay effect volume",
  Notes: "comment title",
};

const TABS = INSPECTOR_TABS.map((tab): Action => ({
  ...inReplay,
  name: `Inspect: ${tab}`,
  also: `tab inspector ${HELD_IN[tab]}`,
  run({ inspection, screen }) {
    screen.unfold("inspector");
    inspection.tab = tab;
  },
}));

function overlays({ inspection, now }: Studio): Action[] {
  return now.look.overlays.map(({ id, label }) => ({
    views: WITH_A_PLAYHEAD,
    shared: true,
    name: `Overlay: ${label}`,
    also: "overlays",
    isOn: () => inspection.overlays.includes(id),
    run: () => inspection.toggleOverlay(id),
  }));
}

function comparisons({ comparison, desk, games, library }: Studio): Action[] {
  const reruns = Object.values(games.current?.presets ?? {}).map((config) => ({
    name: `Compare with a rerun under ${config.name}`,
    also: "preset",
    obstacle: withoutEvents,
    run: () => comparison.rerun(config),
  }));
  const replays = library.kept
    .filter(({ id }) => id !== desk.file.id)
    .map((record) => ({ name: `Compare with “${nameOf(record)}”`, run: () => comparison.withReplay(record.id) }));
  return [...reruns, ...replays];
}

export const DEBUGGING = {
  title: "Debugging",
  actions: {
    filter: { ...inReplay, name: "Filter the events", also: "search pattern", keys: ["/"], run: focusFilter },
    letGo: {
      views: WITH_A_PLAYHEAD,
      shared: true,
      name: "Let go of the cell, or stop a search",
      keys: ["Escape"],
      run: ({ inspection }) => inspection.reset(),
    },
    breakOnType: {
      ...inReplay,
      name: "Break on this type of event",
      also: "add breakpoint",
      obstacle: ({ now }) => (now.event ? undefined : "The playhead is on no event."),
      run: ({ inspection, now }) => inspection.breakOnPattern(now.event!.type),
    },
    breakOnFilter: {
      ...inReplay,
      name: "Break on this filter's pattern",
      also: "add breakpoint",
      obstacle: withoutPattern,
      run({ inspection }) {
        inspection.breakOn({ pattern: inspection.pattern! });
        inspection.filter = "";
      },
    },
    breakOnCell: {
      ...inReplay,
      name: "Break whenever the cell changes",
      also: "add breakpoint watch it",
      obstacle: ({ inspection }) => (inspection.selected ? undefined : "Click a cell first."),
      run: ({ inspection }) => inspection.breakOn({ cell: inspection.selected! }),
    },
    shrink: {
      views: ["Replay"],
      name: "Shrink the round around this filter's pattern",
      obstacle: (studio) =>
        withoutRules(studio) ?? withoutPattern(studio) ?? studio.shrinking.obstacleTo(studio.inspection.pattern!),
      run: ({ inspection, shrinking }) => shrinking.start(inspection.pattern!),
    },
    paint: {
      views: ["Replay"],
      name: "Paint what lands…",
      also: "fork what if grid",
      obstacle: (studio) => withoutRules(studio) ?? (landedIn(studio.now) ? undefined : "The playhead is in no spin."),
      run: opening("paint"),
    },
    rerun: {
      name: "Compare with a rerun under today's rules",
      obstacle: (studio) => withoutRules(studio) ?? withoutEvents(studio),
      run: ({ comparison }) => comparison.rerunToday(),
    },
  },
  more: (studio) => [...TABS, ...overlays(studio), ...comparisons(studio)],
} satisfies Group;
