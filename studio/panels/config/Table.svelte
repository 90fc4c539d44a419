<!-- A table of fields. A cell's class is the kind of its control. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div><table>{@render children()}</table></div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  /* Numbers alone have no use for the width, and would be far from their row's name. */
  table:not(:has(:global(tbody td:not(.number, .remove)))) {
    width: auto;
  }

  table :global {
    th,
    td {
      padding: 2px 3px;
      font-weight: 400;
      text-align: left;
      white-space: nowrap;
    }

    th[scope="row"] {
      max-width: 170px;
    }

    thead th {
      color: var(--muted);
      font-size: 12px;
    }

    :is(th, td).number {
      width: 76px;
      min-width: 58px;
      text-align: right;
    }

    :is(th, td):is(.numbers, .words, .group, .table) {
      min-width: 170px;
    }

    :is(th, td).word {
      min-width: 90px;
    }

    .remove {
      width: 0;
    }
  }
</style>
