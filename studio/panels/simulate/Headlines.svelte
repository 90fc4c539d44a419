<script lang="ts">
  import type { Headline } from "../../../engine/simulation/index.ts";

  const { headlines }: { headlines: readonly Headline[] } = $props();
</script>

<dl>
  {#each headlines as { label, value, note } (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd class="value">{value}</dd>
      <dd class="muted">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: 10px 14px;
    font-variant-numeric: tabular-nums;
  }

  .value {
    font-size: 24px;
    font-weight: 600;
    line-height: 1.25;
  }

  div:first-child .value {
    color: var(--gold);
  }
</style>
