<script lang="ts">
  import StickyNote from "@lucide/svelte/icons/sticky-note";
  import { formatSize } from "../../../engine/declare/index.ts";
  import { formatNumber, titleOfRound, type AnyEvent } from "../../../engine/events/index.ts";
  import type { Look } from "../../../engine/view/index.ts";
  import type { Replay } from "../../playback/replay.ts";
  import { toneOf } from "./tone.ts";

  interface Props {
    replay: Replay;
    look: Look;
    event: AnyEvent;
    /** Where the event heads a group that folds. */
    open: boolean | undefined;
    breaks: boolean;
  }

  const { replay, look, event, open, breaks }: Props = $props();
  const { vocabulary } = $derived(replay);
  const turn = $derived(replay.turnAt(event.seq));
  const round = $derived(replay.turns[turn]?.round);
  const hasNote = $derived(replay.header.notes?.some(({ seq }) => seq === event.seq));

  const heading = $derived(open === undefined ? undefined : headingOf());
  const words = $derived(heading?.words ?? vocabulary.describe(event));
  const feature = $derived(heading && event.type === "RoundStarted" ? round?.feature : undefined);

  function headingOf(): { name: string; words: string; win: number | undefined } | undefined {
    if (event.type === "RoundStarted") {
      return {
        name: titleOfRound(event),
        words:
          event.book === undefined
            ? `seed ${event.seed}${event.buy ? ", bought" : ""}${event.force ? ", forced" : ""}`
            : "",
        win: round?.win,
      };
    }
    if (event.type !== "SpinStarted") return undefined;
    const events = replay.eventsOf(turn);
    const spins = events.findLast((other) => other.type === "SpinStarted")?.spin;
    const settled = events.filter((other) => other.type === "SpinSettled").find(({ seq }) => seq > event.seq);
    const name = event.spin === 0 ? "Paid spin" : `Spin ${event.spin} of ${spins}`;
    return { name, words: formatSize(vocabulary.sizeAfter(event, vocabulary.size)), win: settled?.win };
  }
</script>

<!-- A heading and an event have the same elements, so that the list can turn one into the other cheaply. -->
<span class={["gutter", { breaks }]} data-folds={open} title={breaks ? "A breakpoint matches here" : undefined}></span>
<span class="seq mono">{event.seq}</span>
<strong
  class={heading ? "visually-hidden" : "type"}
  style:border-color={heading ? undefined : toneOf(event, replay, look)}
>
  {event.type}
</strong>
<strong class={{ spin: event.type === "SpinStarted" }}>{heading?.name}</strong>
<span style:color={feature && look.colourOf(feature)}>{feature ? vocabulary.titleOf(feature) : ""}</span>
<span class="grow ellipsis words" title={words}>{words}</span>
{#if hasNote}<StickyNote aria-label="Has a note" />{/if}
<span class={["win", { won: heading?.win }]}>
  {heading && (heading.win ? `won ${formatNumber(heading.win)}` : "no win")}
</span>

<style>
  .gutter {
    display: grid;
    flex: 0 0 22px;
    place-items: center;
    align-self: stretch;
    margin-right: -6px;
    color: var(--muted);
  }

  .gutter[data-folds]:hover {
    color: var(--text);
  }

  .gutter::before {
    content: "";
  }

  .gutter[data-folds]::before {
    width: 6px;
    height: 6px;
    border: solid currentColor;
    border-width: 0 1.5px 1.5px 0;
    transform: rotate(-45deg) translate(-1px, -1px);
  }

  .gutter[data-folds="true"]::before {
    transform: rotate(45deg) translate(-1px, -1px);
  }

  .breaks[data-folds] {
    color: #f05a5a;
  }

  .breaks:not([data-folds])::before {
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: #f05a5a;
  }

  :empty:not(.gutter) {
    display: none;
  }

  .seq {
    min-width: var(--seq-width);
    color: var(--soft, var(--faint));
    font-size: 11px;
    text-align: right;
  }

  strong {
    font-weight: 600;
  }

  .spin {
    font-weight: 500;
  }

  .type {
    padding-left: 7px;
    border-left: 3px solid;
    font-size: 12px;
    font-weight: 500;
    line-height: 16px;
  }

  .words,
  .win {
    color: var(--soft, var(--muted));
    font-size: 12px;
  }

  .won {
    color: var(--gold);
  }
</style>
