import { causeOf, fieldsIn, WAND_EVENTS, type AnyEvent, type Vocabulary } from "../../../engine/events/index.ts";
import { WAND_COLOUR, type Look } from "../../../engine/view/index.ts";
import type { Replay } from "../../playback/replay.ts";

const SLATE = "#7f8db0";
const SETTLING: readonly string[] = ["SpinSettled", "ModeExited", "RoundEnded"];

/** An event's colour in lists: gold for money, slate for reels, and for the rest that of the feature behind it. */
export function toneOf(event: AnyEvent, replay: Replay, look: Look): string {
  const { vocabulary } = replay;
  const { does, lands } = vocabulary.kindOf(event);
  const card = does.flatMap((one) => (one.op === "land" && one.tall ? [fieldsIn(event)[String(one.symbol)]] : []))[0];
  if (typeof card === "string") return look.colourOf(card);
  if (lands || event.type === "SpinStarted") return SLATE;
  if (WAND_EVENTS.some(({ type }) => type === event.type)) return WAND_COLOUR;
  if (SETTLING.includes(event.type) || does.some(({ op }) => op === "win")) return "var(--gold)";
  for (let at: AnyEvent | undefined = event; at; at = replay.eventAt(causeOf(at) ?? 0)) {
    const feature = featureNamedBy(at, vocabulary);
    if (feature) return look.colourOf(feature);
  }
  return "var(--accent)";
}

/** By a field that is declared to hold a feature or a mode. */
function featureNamedBy(event: AnyEvent, vocabulary: Vocabulary): string | undefined {
  const { fields } = vocabulary.kindOf(event);
  const key = Object.keys(fields).find((key) => ["feature", "mode"].includes(fields[key]!.kind));
  return key && vocabulary.featureOf(String(fieldsIn(event)[key]))?.id;
}
