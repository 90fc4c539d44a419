<script lang="ts">
  import { ICON_SIZE } from "../../art/icons.ts";
  import type { Emblem } from "./art.ts";

  /** Decoration: whatever shows it also says what it stands for. */
  const { path, colour, size = 18 }: Emblem & { size?: number } = $props();
</script>

<svg viewBox="0 0 {ICON_SIZE} {ICON_SIZE}" width={size} height={size} fill={colour} aria-hidden="true">
  <path d={path} />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
