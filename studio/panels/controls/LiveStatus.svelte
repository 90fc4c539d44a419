<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { Recording } from "../../models/live/live-recording.svelte.ts";
  import LiveMark from "../frame/LiveMark.svelte";

  const { recording }: { recording: Recording } = $props();
  const { desk, live, notices } = getStudio();
  const { name, kind, status, order } = $derived(recording.info);

  const words = $derived.by(() => {
    if (status === "ended") return "No more rounds will come";
    if (status === "refused") return "It sent something faulty";
    if (status === "broken" && !live.isUp) return "Waiting for the studio's server";
    if (order) return order.keep ? "Every spin is forced" : "Its next spin is forced";
    if (status === "broken") return "Waiting for it to come back";
    return kind === "file" ? "Rounds show as they are written" : "Spin in the client";
  });
  const startAnother = (): Promise<void> => desk.startAnother();
</script>

<!-- It stands where Spin does, as the rounds of this replay are another's to play. -->
<div class="row status" role="group" aria-label="Live link">
  <div class="words grow" role="status">
    <div class="row"><strong class="ellipsis" title={name}>{name}</strong><LiveMark {status} /></div>
    <span class={["ellipsis", order ? "forced" : "muted"]} title={order && JSON.stringify(order.force)}>{words}</span>
  </div>
  {#if !recording.goesOn}
    <button onclick={() => notices.attempt(startAnother)}>Play here</button>
  {:else if !live.playhead.follows}
    <button title="Go to the end, and stay there as rounds come" onclick={() => live.playhead.toEnd()}>Follow</button>
  {/if}
</div>

<style>
  .status {
    flex: 0 1 300px;
    min-width: 0;
    height: 46px;
    padding: 0 8px 0 12px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--panel);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 12px;
    line-height: 15px;
  }

  strong {
    font-weight: 600;
  }

  .forced {
    color: var(--gold);
  }

  button {
    flex: none;
    min-height: 24px;
    font-size: 12px;
  }

  @media (width >= 900px) and (height < 800px) {
    .status {
      height: 36px;
    }
  }
</style>
