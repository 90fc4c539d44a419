<!-- A table with a bar in each row. A row that stands for a round opens it, wherever it is clicked. -->
<script lang="ts">
  import type { Chart, Row } from "../../../engine/simulation/index.ts";
  import type { Look } from "../../../engine/view/index.ts";
  import Card from "../../ui/Card.svelte";

  const { chart, look, onopen }: { chart: Chart; look: Look; onopen?: (row: Row) => void } = $props();
</script>

<Card title={chart.title} note="bars show {chart.bars}">
  <table>
    <thead>
      <tr>
        {#each chart.columns as column (column)}<th scope="col">{column}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each chart.rows as row, at (at)}
        <tr>
          <th scope="row">
            {#if row.example && onopen}
              <button class="link" title="Open round {row.example.round}" onclick={() => onopen(row)}>
                {row.label}
              </button>
            {:else}
              {row.label}
            {/if}
          </th>
          {#each row.cells as cell, col (col)}<td>{cell}</td>{/each}
          <td class="track">
            {#if row.bar > 0}<div
                style:width="{row.bar * 100}%"
                style:background={row.subject && look.colourOf(row.subject)}
              ></div>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  tr {
    position: relative;
  }

  tr:has(button):hover {
    background: var(--hover);
  }

  th,
  td {
    padding: 2px 0 2px 12px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  th:first-child {
    min-width: 11ch;
    max-width: 180px;
    padding-left: 0;
    text-align: left;
    white-space: normal;
    overflow-wrap: break-word;
  }

  thead th {
    color: var(--muted);
    font-size: 12px;
  }

  button.link {
    text-decoration: none;
  }

  button:hover {
    text-decoration: underline;
  }

  button::after {
    position: absolute;
    inset: 0;
    content: "";
  }

  .track {
    width: 24%;
  }

  .track div {
    min-width: 2px;
    height: 10px;
    border-radius: 2px;
    background: var(--gold);
  }
</style>
