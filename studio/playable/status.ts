import { counted, formatNumber } from "../../engine/events/index.ts";
import { stateOf } from "../../engine/view/index.ts";
import type { Cabinet } from "./cabinet.svelte.ts";
import { isBigWin, needsCaption } from "./meters.ts";

/** The line under the grid. */
export function statusOf({ phase, moment, scene, resumed, autoLeft, win, config }: Cabinet): string {
  const state = stateOf(moment);
  if (phase === "showing") {
    if (scene.caption && needsCaption(moment)) return scene.caption.text;
    if (resumed) return "Showing the round that you had not seen to its end";
    return autoLeft > 0 ? `Autoplay: ${counted(autoLeft, "more round")}` : "";
  }
  if (!state.round) return "Press Spin to play";
  if (win === 0) return "";
  return `${isBigWin(state, config.lineBets) ? "Big win! " : ""}You won ${formatNumber(win)}`;
}
