<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import StickyNote from "@lucide/svelte/icons/sticky-note";
  import { titleOf } from "../../../engine/config/vocabulary.ts";
  import type { ArcanaEvent } from "../../../engine/events/types.ts";
  import { describeEvent, formatNumber } from "../../../engine/events/wording.ts";
  import { colourOf } from "../../art/colours.ts";
  import type { Replay } from "../../playback/replay.ts";
  import { toneOf } from "./tone.ts";

  interface Props {
    replay: Replay;
    event: ArcanaEvent;
    /** Where the event heads a group that folds. */
    open: boolean | undefined;
    breaks: boolean;
  }

  const { replay, event, open, breaks }: Props = $props();
  const turn = $derived(replay.turnAt(event.seq));
  const round = $derived(replay.turns[turn]?.round);
  const hasNote = $derived(replay.header.notes?.some(({ seq }) => seq === event.seq));

  const heading = $derived.by(() => {
    if (open === undefined) return undefined;
    if (event.type === "RoundStarted") return { name: `Round ${event.round}`, win: round?.win };
    if (event.type !== "SpinStarted") return undefined;
    const events = replay.eventsOf(turn);
    const spins = events.find((other) => other.type === "ModeEntered")?.spins;
    const settled = events.filter((other) => other.type === "SpinSettled").find(({ seq }) => seq > event.seq);
    return { name: event.spin === 0 ? "Paid spin" : `Spin ${event.spin} of ${spins}`, win: settled?.win };
  });
</script>

<span class="gutter" data-folds={open}>
  {#if open}<ChevronDown />{:else if open === false}<ChevronRight />{:else if breaks}<i
      title="A breakpoint matches here"
    ></i>{/if}
</span>
<span class="seq mono">{event.seq}</span>
{#if heading}
  <span class="visually-hidden">{event.type}</span>
  <strong class={{ spin: event.type === "SpinStarted" }}>{heading.name}</strong>
  {#if event.type === "RoundStarted" && round?.feature}
    <span style:color={colourOf(round.feature)}>{titleOf(round.feature)}</span>
  {/if}
  <span class="grow ellipsis words">
    {#if event.type === "SpinStarted"}{event.cols}×{event.rows}{:else if event.type === "RoundStarted"}seed {event.seed}{event.force
        ? ", forced"
        : ""}{/if}
  </span>
  {#if hasNote}<StickyNote aria-label="Has a note" />{/if}
  <span class={["win", { won: heading.win }]}>{heading.win ? `won ${formatNumber(heading.win)}` : "no win"}</span>
{:else}
  <strong class="type" style:--tone={toneOf(event, round?.feature)}>{event.type}</strong>
  <span class="grow ellipsis words" title={describeEvent(event)}>{describeEvent(event)}</span>
  {#if hasNote}<StickyNote aria-label="Has a note" />{/if}
{/if}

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

  i {
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: #f05a5a;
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
    border-left: 3px solid var(--tone);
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
