<script lang="ts">
  import { cellsOf } from "../../../engine/events/cells.ts";
  import type { ArcanaEvent } from "../../../engine/events/types.ts";
  import { describeEvent } from "../../../engine/events/wording.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { toneOf } from "../events/tone.ts";

  const { event, words = describeEvent(event) }: { event: ArcanaEvent; words?: string } = $props();
  const { now, player, inspection } = getStudio();
  const feature = $derived(now.replay.turns[now.replay.turnAt(event.seq)]?.round?.feature);
  const light = (): void => void (inspection.highlight = cellsOf(event, now.state.grid[0]!.length));
  const dim = (): void => void (inspection.highlight = []);

  function go(): void {
    dim();
    player.seek(event.seq);
  }
</script>

<button onclick={go} onpointerenter={light} onfocus={light} onpointerleave={dim} onblur={dim}>
  <span class="mono" style:color={toneOf(event, feature)}>#{event.seq} {event.type}</span>
  <span class="muted">{words}</span>
</button>

<style>
  button {
    display: block;
    width: calc(100% + 8px);
    min-height: 24px;
    margin-inline: -4px;
    padding: 2px 4px;
    border: 0;
    background: none;
    font-size: 12px;
    text-align: left;
    white-space: normal;
  }

  button:hover {
    background: var(--raised);
  }
</style>
