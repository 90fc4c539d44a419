<script lang="ts">
  import type { Clip } from "../../../engine/timeline/index.ts";
  import type { Grip } from "./drag.ts";
  import type { TimeView } from "../../models/timing/time-view.svelte.ts";

  interface Props {
    clip: Clip;
    row: number;
    rows: number;
    view: TimeView;
    tone: string;
    /** What its event says. */
    words: string;
    selected: boolean;
    tabbable: boolean;
    ongrab: (down: PointerEvent, grip: Grip) => void;
    onpick: () => void;
    onopen: () => void;
    onkeydown: (key: KeyboardEvent) => void;
    onpoint: (over: boolean) => void;
  }

  const { clip, row, rows, view, tone, words, selected, tabbable, ongrab, onpick, onopen, onkeydown, onpoint }: Props =
    $props();
  /** In pixels: room for a letter or two and an ellipsis. */
  const NARROWEST_NAMED = 28;

  const { cue, event, start, end } = $derived(clip);
  const marker = $derived(start === end);
  const { hidden, shown } = $derived(view.shownOf(start, end));
  const label = $derived(
    `${cue.name}, event ${event.seq}: ${marker ? "marker" : `${end - start} ms`} at ${start} ms${clip.overridden ? ", own timing" : ""}`,
  );

  let pointed = false;
  // A box that goes out of view under the pointer, or passes to another turn's clip, gets no pointerleave.
  $effect(() => {
    void event;
    return () => pointed && onpoint(false);
  });

  function onpointerdown(down: PointerEvent): void {
    if (down.button === 0) ongrab(down, (down.target as HTMLElement).matches(".end") ? "end" : "body");
  }
</script>

<button
  class={[marker ? "marker" : "clip", { loose: !cue.wait, own: clip.overridden }]}
  style="{view.place(start, end)}; --tone: {tone}; --row: {row}; --rows: {rows}"
  aria-label={label}
  aria-current={selected}
  title={`${label}\n${event.type}: ${words}`}
  tabindex={tabbable ? 0 : -1}
  onclick={onpick}
  ondblclick={onopen}
  onpointerenter={() => onpoint((pointed = true))}
  onpointerleave={() => onpoint((pointed = false))}
  {onpointerdown}
  {onkeydown}
>
  {#if !marker}
    {#if rows === 1 && shown >= NARROWEST_NAMED}
      <span class="ellipsis" style:margin-left="{hidden}px" style:max-width="{shown}px">
        {clip.overridden ? "* " : ""}{cue.name}{selected ? ` · ${end - start} ms` : ""}
      </span>
    {/if}
    <span class="end"></span>
  {/if}
</button>

<style>
  button {
    position: absolute;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-size: 11px;
    line-height: 13px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .clip {
    top: calc(1px + (100% - 2px) * var(--row) / var(--rows));
    justify-content: flex-start;
    min-width: 2px;
    height: calc((100% - 2px) / var(--rows));
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 30%, var(--panel));
    box-shadow:
      inset 2px 0 var(--tone),
      inset -1px -1px var(--panel);
  }

  /* Nothing waits for it, so it fades out. */
  .clip.loose {
    background: linear-gradient(
      to right,
      color-mix(in srgb, var(--tone) 32%, var(--panel)),
      color-mix(in srgb, var(--tone) 10%, var(--panel))
    );
  }

  .ellipsis {
    padding-inline: 5px 1px;
  }

  .own {
    font-style: italic;
  }

  .end {
    position: absolute;
    inset: 0 0 0 auto;
    width: min(8px, 40%);
    cursor: ew-resize;
  }

  .end:hover {
    background: var(--tone);
  }

  .marker {
    top: 0;
    z-index: 1;
    min-width: 14px;
    height: 100%;
    margin-left: -7px;
  }

  .marker::before {
    width: 8px;
    height: 8px;
    background: #7fc6d9;
    content: "";
    rotate: 45deg;
  }

  .marker.own::before {
    border-radius: 50%;
  }

  .clip[aria-current="true"],
  .marker[aria-current="true"]::before {
    z-index: 2;
    outline: 1.5px solid #fff;
    outline-offset: -1px;
  }

  button:focus-visible {
    outline: 2px solid var(--accent) !important;
  }
</style>
