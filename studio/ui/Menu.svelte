<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** After the label, and never cut off. */
    note?: string;
    /** In pixels, for a label that changes and must not move its neighbours. */
    width?: number;
    /** Buttons, with `<hr>` and `<h3>` between groups. A click on a button closes the menu, unless it is a switch. */
    children: Snippet;
  }

  const { label, note, width, children }: Props = $props();
  const id = $props.id();
  const [MARGIN, GAP] = [8, 4];
  let button: HTMLButtonElement;
  let menu: HTMLElement;

  function place(): void {
    const anchor = button.getBoundingClientRect();
    const [over, under] = [anchor.top - GAP - MARGIN, innerHeight - anchor.bottom - GAP - MARGIN];
    const below = menu.scrollHeight < under || under >= over;
    // It scrolls sooner than cover its button, which a second press is meant for.
    menu.style.maxHeight = `${below ? under : over}px`;
    menu.style.left = `${Math.max(MARGIN, Math.min(anchor.left, innerWidth - menu.offsetWidth - MARGIN))}px`;
    menu.style.top = `${below ? anchor.bottom + GAP : anchor.top - GAP - menu.offsetHeight}px`;
  }

  function onclick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest("button:not([aria-pressed])")) menu.hidePopover();
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = { ArrowDown: 1, Home: 1, ArrowUp: -1, End: -1 }[event.key];
    if (!direction || !menu.matches(":popover-open")) return;
    const items = [...menu.querySelectorAll<HTMLElement>("button:enabled")];
    const at = event.key.startsWith("Arrow") ? items.indexOf(event.target as HTMLElement) : -1;
    items.at(at < 0 ? Math.min(direction, 0) : (at + direction) % items.length)?.focus();
    event.preventDefault();
  }
</script>

<button
  bind:this={button}
  popovertarget={id}
  style:width={width && `${width}px`}
  title={width ? label : undefined}
  {onkeydown}
>
  <span class="grow label"><span class="ellipsis">{label}</span>{note}</span><ChevronDown />
</button>
<div
  bind:this={menu}
  {id}
  popover
  role="presentation"
  onbeforetoggle={({ newState }) => newState === "open" && requestAnimationFrame(place)}
  {onclick}
  {onkeydown}
>
  {@render children()}
</div>

<style>
  .label {
    display: flex;
    white-space: pre;
    flex-basis: auto;
    text-align: left;
  }

  div {
    inset: auto;
    min-width: 200px;
    max-height: calc(100dvh - 16px);
    margin: 0;
    padding: 5px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    color: inherit;
    box-shadow: 0 12px 32px #000a;
  }

  div :global(button) {
    display: flex;
    justify-content: flex-start;
    width: 100%;
    border-color: transparent;
    background: none;
  }

  div :global(button:hover:enabled) {
    background: var(--hover);
  }

  div :global(h3) {
    padding: 6px 11px 2px;
  }

  div :global(hr) {
    margin: 5px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
