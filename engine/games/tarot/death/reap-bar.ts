import { defineView, phase } from "../../../define/index.ts";
import { onWholeScene, type Still } from "../../../define/raw-view.ts";
import { COLS } from "../constants.ts";
import type { Config } from "../types.ts";
import { ReapBar } from "./events.ts";

const { name } = ReapBar;

/** It stands from the mode's first moment, and tells what the grid grows to next. */
const rest = onWholeScene<Still<Config>>((scene, { state, config }, { palette }) => {
  // A feature that takes Death's place may have other settings, and then gets the stock meter.
  const thresholds: unknown = state.mode === "FEATURE_DEATH" && config.features.death.thresholds;
  if (!Array.isArray(thresholds)) return;
  const { cols, rows } = scene;
  const goal = cols - COLS in thresholds ? Number(thresholds[cols - COLS]) : null;
  const value = state.meters[name]?.value ?? 0;
  const bar = {
    ...{
      name,
      label: "REAP",
      colour: palette.colourOf("DEATH"),
      fill: "#e0404a",
      goal,
      value,
      detailed: false,
      glow: 0,
    },
    note: goal === null ? "FULL SIZE" : `${cols + 1}×${rows + 1} AT ${goal}`,
    filled: goal === null ? 1 : phase(value, 0, goal),
  };
  scene.gauges = [bar, ...scene.gauges.filter((gauge) => gauge.name !== name)];
});

const detail = onWholeScene<Still>(({ gauges }) => {
  for (const gauge of gauges) if (gauge.name === name) gauge.detailed = true;
});

/** The `reap` effect is the stock `meter`, which stands in for it. */
export const reapBarView = defineView({ rest, overlays: { reap: { label: "Reap bar", on: true, draw: detail } } });
