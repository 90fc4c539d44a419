<script lang="ts" module>
  import type { Clip } from "../../../engine/timeline/index.ts";
  import type { Grip } from "./drag.ts";

  /** What can be done to any clip. */
  export interface ClipHandlers {
    grab(down: PointerEvent, clip: Clip, grip: Grip): void;
    pick(clip: Clip): void;
    open(clip: Clip): void;
    press(key: KeyboardEvent, clip: Clip): void;
    point(clip: Clip | undefined): void;
  }
</script>

<script lang="ts">
  import type { Box } from "./boxes.ts";

  const { box, selected, tabbable, on }: { box: Box; selected: boolean; tabbable: boolean; on: ClipHandlers } =
    $props();

  function onpointerdown(down: PointerEvent): void {
    if (down.button === 0) on.grab(down, box.clip, (down.target as HTMLElement).matches(".end") ? "end" : "body");
  }
</script>

<button
  class={box.classes}
  style={box.style}
  aria-label={box.label}
  aria-current={selected}
  title={box.title}
  tabindex={tabbable ? 0 : -1}
  onclick={() => on.pick(box.clip)}
  ondblclick={() => on.open(box.clip)}
  onpointerover={() => on.point(box.clip)}
  onpointerout={() => on.point(undefined)}
  onkeydown={(key) => on.press(key, box.clip)}
  {onpointerdown}
>
  <span class="ellipsis" style={box.nameStyle}>
    {box.name}{box.name && selected ? ` · ${box.clip.end - box.clip.start} ms` : ""}
  </span><span class="end"></span>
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

  .ellipsis:empty,
  .marker .end {
    display: none;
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
