import type { Feature } from "../../../engine/config/vocabulary.ts";
import type { ArcanaEvent } from "../../../engine/events/types.ts";
import { colourOf } from "../../art/colours.ts";

/** An event's colour in lists: gold for money, slate for reels, and its round's feature's for the rest. */
export function toneOf(event: ArcanaEvent, feature: Feature | null | undefined): string {
  if (event.type === "TarotLanded") return colourOf(event.tarotType);
  if (event.type === "ReelLanded" || event.type === "SpinStarted") return "#7f8db0";
  if ("payout" in event || "win" in event) return "var(--gold)";
  return feature ? colourOf(feature) : "var(--accent)";
}
