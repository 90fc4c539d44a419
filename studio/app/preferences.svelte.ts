import { z } from "zod";
import { LIMITS } from "../../engine/declare/index.ts";
import { INSPECTOR_TABS } from "../models/debugging/inspection.svelte.ts";
import { FRAME_RATES } from "../models/timing/retiming.svelte.ts";
import { PANES, VIEWS } from "../models/screen.svelte.ts";
import { MOST_FOUND, TOOLS, type Simulator } from "../models/maths/simulator.svelte.ts";
import { STEP_UNITS } from "../playback/steps.ts";
import { recall, remember, type Reach } from "../storage/preferences.ts";
import type { Studio } from "./studio.svelte.ts";

/** Brings back how the user had set the studio up, and what they had typed, and remembers each change. */
export function keepPreferences(studio: Studio): void {
  const { drafts, inspection, mixer, now, player, retiming, screen, simulator } = studio;
  const frameRate = {
    get fps(): number {
      return now.fps;
    },
    set fps(fps: number) {
      player.configure({ fps });
    },
  };
  keep("fps", frameRate, "fps", z.literal(FRAME_RATES));
  keep("sound", mixer, "on", z.boolean());
  keep("snap", retiming, "snap", z.boolean());
  keep("scope", retiming, "chosenScope", z.enum(["event", "all"]));
  keep("step-unit", screen, "stepUnit", z.enum(STEP_UNITS));
  keep("drafts", drafts, "texts", z.record(z.string(), z.string()));
  // Another tab starts on the replay, laid out for its own window.
  keep("view", screen, "view", z.enum(VIEWS), "tab");
  keep("inspector-tab", inspection, "tab", z.enum(INSPECTOR_TABS), "tab");
  keep("sizes", screen, "sizes", z.record(z.enum(["list", "inspector", "dock"]), z.int().positive()), "tab");
  keep("folded", screen, "folded", z.array(z.enum(PANES)).readonly(), "tab");
  keepSimulateForm(simulator);
}

function keepSimulateForm(simulator: Simulator): void {
  keep("simulate-tool", simulator, "tool", z.enum(TOOLS));
  keep("simulate-source", simulator, "source", z.string(), "tab");
  keep("simulate-wand", simulator, "holdsWand", z.boolean());
  keep("simulate-seed", simulator, "seed", z.int().min(0).max(LIMITS.seed));
  keep("simulate-limit", simulator, "limit", z.int().min(1).max(MOST_FOUND));
  for (const key of ["from", "betPerLine", "rounds", "seconds"] as const) {
    keep(`simulate-${key}`, simulator, key, z.int().min(1));
  }
}

function keep<Owner, Key extends keyof Owner>(
  name: string,
  owner: Owner,
  key: Key,
  schema: z.ZodType<Owner[Key]>,
  reach?: Reach,
): void {
  const recalled = schema.safeParse(recall(name));
  if (recalled.success) owner[key] = recalled.data;
  $effect.root(() => {
    $effect(() => remember(name, owner[key], reach));
  });
}
