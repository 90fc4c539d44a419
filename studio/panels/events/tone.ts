import type { Feature } from "../../../engine/config/vocabulary.ts";
import type { ArcanaEvent } from "../../../engine/events/types.ts";
import { WAND_FIELDS } from "../../../engine/wand/event-fields.ts";
import { colourOf, WAND_COLOUR } from "../../art/colours.ts";

/** An event's colour in lists: gold for money, slate for reels, and its round's feature's for the rest. */
export function toneOf(event: ArcanaEvent, feature: Feature | null | undefined): string {
  if (event.type === "TarotLanded") return colourOf(event.tarotType);
  if (event.type === "ReelLanded" || event.type === "SpinStarted") return "#7f8db0";
  if (event.type in WAND_FIELDS) return WAND_COLOUR;
  if ("payout" in event || "win" in event) return "var(--gold)";
  return feature ? colourOf(feature) : "var(--accent)";
}
