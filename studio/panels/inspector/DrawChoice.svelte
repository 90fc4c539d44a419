<script lang="ts">
  import { formatNumber } from "../../../engine/events/index.ts";
  import type { Draw } from "../../../engine/rules/index.ts";
  import { opensOnKeys } from "../../ui/opens-on-keys.ts";
  import TypedOutcome from "./TypedOutcome.svelte";

  interface Props {
    draw: Draw;
    label: string;
    /** Absent where no other outcome can be picked. */
    onpick: ((value: Draw["value"]) => void) | undefined;
  }

  const { draw, label, onpick }: Props = $props();
  const MOST_BUTTONS = 4;
  const LONGEST_BUTTON = 3;
  /** Of more outcomes than this, one is typed. */
  const MOST_LISTED = 200;
  const total = $derived(draw.odds.reduce((sum, { weight }) => sum + weight, 0));
  const even = $derived(draw.odds.every(({ weight }) => weight === draw.odds[0]!.weight));
  const chosen = $derived(draw.odds.findIndex(({ value }) => value === draw.value));

  function oddsOf(weight: number): string {
    return even ? `1 in ${formatNumber(draw.odds.length)}` : `${Number(((100 * weight) / total).toPrecision(3))}%`;
  }
</script>

<div class="row" role="group" aria-label={label}>
  <span class="mono grow">{label}</span>
  <span class="muted odds">{draw.forced ? "forced, " : ""}{oddsOf(draw.odds[chosen]!.weight)}</span>
  {#if draw.odds.length <= MOST_BUTTONS && draw.odds.every(({ label }) => label.length <= LONGEST_BUTTON)}
    {#each draw.odds as { value, label, weight } (value)}
      <button
        class="icon"
        title={oddsOf(weight)}
        aria-pressed={value === draw.value}
        disabled={!onpick && value !== draw.value}
        onclick={() => value !== draw.value && onpick?.(value)}
      >
        {label}
      </button>
    {/each}
  {:else if draw.odds.length > MOST_LISTED}
    <TypedOutcome {draw} {label} {onpick} />
  {:else}
    <select
      aria-label="Outcome of {label}"
      disabled={!onpick}
      value={chosen}
      {@attach opensOnKeys}
      onchange={({ currentTarget }) => {
        const { value } = draw.odds[Number(currentTarget.value)]!;
        currentTarget.value = String(chosen);
        onpick?.(value);
      }}
    >
      {#each draw.odds as { value, label, weight }, at (value)}
        <option value={at}>{label}{even || at === chosen ? "" : ` (${oddsOf(weight)})`}</option>
      {/each}
    </select>
  {/if}
</div>

<style>
  div {
    gap: 4px;
    font-size: 12px;
  }

  .odds {
    margin-right: 4px;
    white-space: nowrap;
  }

  select {
    flex: none;
    width: 108px;
    text-overflow: ellipsis;
  }
</style>
