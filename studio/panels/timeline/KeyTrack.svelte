<!-- The keys of one track, under the clip in hand. -->
<script lang="ts">
  import { flushSync, tick } from "svelte";
  import type { Clip, Track } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { PickedKey } from "../../models/timing/keyframing.svelte.ts";
  import { followPointer, SLACK, snapped } from "./drag.ts";
  import type { TimeView } from "../../models/timing/time-view.svelte.ts";

  const { clip, track, view }: { clip: Clip; track: Track; view: TimeView } = $props();
  const { keyframing, notices, now, retiming } = getStudio();

  let element: HTMLElement;
  const keys = $derived(keyframing.keysOf(track).map((key, index): PickedKey => ({ track, index, key })));
  const pickedIndex = $derived(keyframing.picked?.track === track ? keyframing.picked.index : undefined);
  const onFrame = (ms: number): number => snapped(ms, { fps: now.fps, magnets: [], reach: 0 });

  $effect(() => {
    if (pickedIndex !== undefined) element.scrollIntoView({ block: "nearest" });
  });

  function grab(down: PointerEvent, held: PickedKey): void {
    if (down.button !== 0) return;
    const from = keyframing.timeOf(held.key);
    const others = keyframing.tracks.flatMap((other) => keyframing.keysOf(other).map((key) => keyframing.timeOf(key)));
    const snapping = { fps: now.fps, magnets: [now.moment.ms, ...others], reach: SLACK * view.msPerPixel };
    let to: number | undefined;
    keyframing.pick(track, held.index);
    followPointer(down, {
      move(dx, { altKey }) {
        if (to === undefined && Math.abs(dx) < SLACK) return;
        const ms = from + dx * view.msPerPixel;
        to = retiming.snap === altKey ? ms : snapped(ms, snapping);
        keyframing.preview(held, { at: keyframing.atFor(held, to) });
      },
      end: () => void notices.attempt(() => to !== undefined && keyframing.move(held, to)),
      cancel: () => keyframing.preview(held),
    });
  }

  /** The press goes on into the value's field. As a shortcut, a digit would fold a pane away. */
  function startTyping(press: KeyboardEvent, { index }: PickedKey): void {
    press.stopPropagation();
    flushSync(() => keyframing.pick(track, index));
    const field = document.querySelector<HTMLInputElement>("#key-value");
    field?.focus();
    field?.select();
  }

  async function onkeydown(press: KeyboardEvent, held: PickedKey): Promise<void> {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[press.key];
    if (press.ctrlKey || press.metaKey) return;
    if (/^[\d.#-]$/.test(press.key)) return startTyping(press, held);
    if (press.key === "Delete" || press.key === "Backspace") keyframing.remove(held);
    else if (step && press.altKey)
      keyframing.move(held, onFrame(keyframing.timeOf(held.key) + (step * 1000) / now.fps));
    else if (step) keyframing.pick(track, keys[held.index + step]?.index ?? held.index);
    else return;
    press.preventDefault();
    await tick();
    element?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }

  /** A double-click on a clip opens its tracks, and one of them may come under the pointer for the second click. */
  let begunHere = false;

  function onmousedown({ detail }: MouseEvent): void {
    if (detail === 1) begunHere = true;
  }

  function add({ target, clientX }: MouseEvent): void {
    if (!begunHere || target instanceof HTMLButtonElement) return;
    begunHere = false;
    const ms = view.timeAt(clientX - element.getBoundingClientRect().left);
    void notices.attempt(() => keyframing.add(track, retiming.snap ? onFrame(ms) : ms));
  }
</script>

<div
  class="keys"
  role="presentation"
  title="Double-click to set a key"
  bind:this={element}
  {onmousedown}
  ondblclick={add}
>
  <span style={view.place(clip.start, clip.start + clip.cue.duration)}></span>
  {#each keys as one (one.index)}
    {const { at, value } = $derived(one.key)}
    {const label = $derived(`${track} ${value} at ${Math.round(at * clip.cue.duration)} ms`)}
    <button
      style:left="{view.xOf(keyframing.timeOf(one.key))}px"
      style:--tone={track === "tint" ? String(value) : "var(--gold)"}
      aria-label={label}
      aria-current={one.index === pickedIndex}
      title={label}
      tabindex={one.index === (pickedIndex ?? 0) ? 0 : -1}
      onclick={() => keyframing.pick(track, one.index)}
      onpointerdown={(down) => grab(down, one)}
      onkeydown={(press) => onkeydown(press, one)}
    ></button>
  {/each}
</div>

<style>
  .keys {
    position: relative;
    flex: 1;
    overflow: clip;
  }

  span {
    position: absolute;
    top: calc(50% - 1px);
    height: 2px;
    background: color-mix(in srgb, var(--gold) 35%, transparent);
  }

  button {
    position: absolute;
    width: 14px;
    height: 100%;
    min-height: 0;
    margin-left: -7px;
    padding: 0;
    border: 0;
    background: none;
    cursor: ew-resize;
    touch-action: none;
  }

  button::before {
    width: 8px;
    height: 8px;
    background: var(--tone);
    content: "";
    rotate: 45deg;
  }

  button[aria-current="true"]::before {
    outline: 1.5px solid #fff;
    outline-offset: 1px;
  }
</style>
