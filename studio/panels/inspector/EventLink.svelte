<script lang="ts">
  import type { AnyEvent } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { toneOf } from "../events/tone.ts";

  const { event, words }: { event: AnyEvent; words?: string } = $props();
  const { now, player, inspection } = getStudio();
  const light = (): void => void (inspection.highlight = inspection.cellsOf(event));
  const dim = (): void => void (inspection.highlight = []);

  function go(): void {
    dim();
    player.seek(event.seq);
  }
</script>

<button onclick={go} onpointerenter={light} onfocus={light} onpointerleave={dim} onblur={dim}>
  <span class="mono" style:color={toneOf(event, now.replay, now.look)}>#{event.seq} {event.type}</span>
  <span class="muted">{words ?? now.vocabulary.describe(event)}</span>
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
