<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { AnyEvent } from "../../../engine/events/index.ts";
  import { explain } from "../../../engine/view/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  /** An event of the playhead's turn. */
  const { event }: { event: AnyEvent } = $props();
  const { now, inspection } = getStudio();
  const { text, lines = [] } = $derived(
    explain(event, { turn: now.turn, before: now.stateAt(event.seq - 1) }, now.look),
  );
</script>

<p>{text}</p>
{#if lines.length > 0}
  <table onpointerleave={() => (inspection.highlight = [])}>
    <tbody>
      {#each lines as { label, detail, marked, suspect, cells = [] }, at (at)}
        <tr class={{ marked, warn: suspect }} onpointerenter={() => (inspection.highlight = cells)}>
          <th scope="row">{label}</th>
          <td>
            {#if suspect}<TriangleAlert aria-label="Not what the rule says:" />{:else if detail === "chosen"}<Check
              />{/if}
            {detail}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    color: var(--muted);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }

  tr {
    border-top: 1px solid var(--line);
  }

  tr:hover {
    background: var(--raised);
  }

  th,
  td {
    padding: 3px 4px;
    font-weight: inherit;
    text-align: left;
  }

  td {
    text-align: right;
  }

  td :global(svg) {
    vertical-align: -3px;
  }

  .marked:not(.warn) {
    color: var(--text);
    font-weight: 600;
  }
</style>
