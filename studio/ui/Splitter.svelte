<script lang="ts">
  interface Props {
    label: string;
    /** Which side of the splitter the panel that it sizes is on. */
    panel: "left" | "right" | "below";
    /** The panel's size, in pixels. */
    size: number;
    min: number;
    max: number;
    onresize: (size: number) => void;
  }

  const { label, panel, size, min, max, onresize }: Props = $props();
  const KEY_STEP = 16;
  const sign = $derived(panel === "left" ? 1 : -1);
  let grabbed: { at: number; size: number } | undefined;

  const along = (event: PointerEvent): number => (panel === "below" ? event.clientY : event.clientX);
  const resize = (wanted: number): void => onresize(Math.round(Math.max(min, Math.min(max, wanted))));

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed = { at: along(event), size };
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    resize(size + direction * sign * KEY_STEP);
  }
</script>

<!-- A separator that can be focused is a widget in ARIA, which Svelte's check doesn't know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={panel}
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={panel === "below" ? "horizontal" : "vertical"}
  aria-valuenow={size}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  onpointermove={(event) => grabbed && resize(grabbed.size + (along(event) - grabbed.at) * sign)}
  onlostpointercapture={() => (grabbed = undefined)}
  {onkeydown}
></div>

<style>
  div {
    position: relative;
    z-index: 2;
    flex: 0 0 1px;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
  }

  div::after {
    position: absolute;
    inset: 0 -3px;
    content: "";
  }

  .below {
    cursor: row-resize;
  }

  .below::after {
    inset: -3px 0;
  }

  div:hover {
    background: var(--accent);
  }

  @media (width < 900px) {
    div {
      display: none;
    }
  }
</style>
