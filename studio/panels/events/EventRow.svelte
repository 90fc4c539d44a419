<script lang="ts">
  import StickyNote from "@lucide/svelte/icons/sticky-note";
  import type { AnyEvent } from "../../../engine/events/index.ts";
  import type { Look } from "../../../engine/view/index.ts";
  import type { Replay } from "../../playback/replay.ts";
  import { rowTextOf } from "./row-text.ts";

  interface Props {
    replay: Replay;
    look: Look;
    event: AnyEvent;
    /** Where the event heads a group that folds. */
    open: boolean | undefined;
    breaks: boolean;
  }

  const { replay, look, event, open, breaks }: Props = $props();
  const text = $derived(rowTextOf(event, open !== undefined, replay, look));
</script>

<!-- A heading and an event have the same elements, so that the list can turn one into the other cheaply. -->
<span class={["gutter", { breaks }]} data-folds={open} title={breaks ? "A breakpoint matches here" : undefined}></span>
<span class="seq mono">{event.seq}</span>
<strong class={text.name ? "visually-hidden" : "type"} style:border-color={text.tone}>{event.type}</strong>
<strong class={{ spin: event.type === "SpinStarted" }}>{text.name}</strong>
<span style:color={text.feature?.colour}>{text.feature?.title}</span>
<span class="grow ellipsis words" title={text.words}>{text.words}</span>
{#if replay.header.notes?.some(({ seq }) => seq === event.seq)}<StickyNote aria-label="Has a note" />{/if}
<span class={["win", { won: text.won }]}>{text.win}</span>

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
