import { formatSize } from "../../../engine/declare/index.ts";
import { formatNumber, titleOfRound, type AnyEvent, type KnownEvent } from "../../../engine/events/index.ts";
import type { Look } from "../../../engine/view/index.ts";
import type { Replay } from "../../playback/replay.ts";
import { toneOf } from "./tone.ts";

/** What a row of the event list says. One that heads a round or a spin has a `name`, and any other a `tone`. */
export interface RowText {
  readonly tone?: string;
  readonly name?: string;
  readonly feature?: { readonly title: string; readonly colour: string };
  readonly words: string;
  readonly win?: string;
  readonly won?: boolean;
}

export function rowTextOf(event: AnyEvent, folds: boolean, replay: Replay, look: Look): RowText {
  if (folds && event.type === "RoundStarted") return roundHeading(event, replay, look);
  if (folds && event.type === "SpinStarted") return spinHeading(event, replay);
  return { tone: toneOf(event, replay, look), words: replay.vocabulary.describe(event) };
}

function roundHeading(event: KnownEvent<"RoundStarted">, replay: Replay, look: Look): RowText {
  const { win, feature } = replay.turns[replay.turnAt(event.seq)]?.round ?? {};
  const how = `seed ${event.seed}${event.buy ? ", bought" : ""}${event.force ? ", forced" : ""}`;
  return {
    name: titleOfRound(event),
    ...(feature && { feature: { title: replay.vocabulary.titleOf(feature), colour: look.colourOf(feature) } }),
    words: event.book === undefined ? how : "",
    ...winText(win),
  };
}

function spinHeading(event: KnownEvent<"SpinStarted">, replay: Replay): RowText {
  const { vocabulary } = replay;
  const events = replay.eventsOf(replay.turnAt(event.seq));
  const spins = events.findLast((other) => other.type === "SpinStarted")?.spin;
  const settled = events.filter((other) => other.type === "SpinSettled").find(({ seq }) => seq > event.seq);
  return {
    name: event.spin === 0 ? "Paid spin" : `Spin ${event.spin} of ${spins}`,
    words: formatSize(vocabulary.sizeAfter(event, vocabulary.size)),
    ...winText(settled?.win),
  };
}

function winText(win: number | undefined): Pick<RowText, "win" | "won"> {
  return win ? { win: `won ${formatNumber(win)}`, won: true } : { win: "no win" };
}
