<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import { decimal, oneIn } from "../../../engine/simulation/index.ts";
  import { BET } from "../../../engine/stake/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { PAGE_LENGTH } from "../../models/books/books.svelte.ts";
  import type { Listing } from "../../sharing/books-request.ts";
  import Progress from "../../ui/Progress.svelte";

  const { listing }: { listing: Listing } = $props();
  const { books } = getStudio();
  const HEADINGS = [
    ["id", "Book"],
    ["kind", "Kind"],
    ["payout", "Payout"],
    ["weight", "Odds"],
    ["events", "Events"],
  ] as const;

  const { columns, kinds, totalWeight, hasTable } = $derived(listing);
  const { order, page, sort, found } = $derived(books);
  const first = $derived(page * PAGE_LENGTH);
  const shown = $derived([...order.subarray(first, first + PAGE_LENGTH)]);
  const faulty = $derived(new Set(listing.findings.map(({ at }) => at)));
  const busy = $derived(
    [
      { label: "Opening", task: books.openTask },
      { label: "Searching", task: books.searchTask },
    ].find(({ task }) => task.progress !== undefined),
  );

  /** Other books are shown from their top, and the one that was opened is in sight on coming back. */
  function showFromTop(list: HTMLElement): void {
    void shown;
    list.scrollTop = 0;
    list.querySelector(".opened")?.scrollIntoView({ block: "center" });
  }

  function oddsOf(weight: number): string {
    return !hasTable ? "–" : weight === 0 ? "never" : `1 in ${oneIn(weight / totalWeight)}`;
  }

  const summary = $derived.by(() => {
    const all = counted(columns.id.length, "book");
    if (!found) return all;
    const weight = found.places.reduce((sum, at) => sum + columns.weight[at]!, 0);
    const odds = hasTable && weight > 0 ? `, ${oddsOf(weight)} rounds` : "";
    return `${formatNumber(order.length)} of ${all}${odds}: ${found.pattern.text}`;
  });
</script>

<div class="scroll" {@attach showFromTop}>
  <table>
    <thead>
      <tr>
        {#each HEADINGS as [by, heading] (by)}
          <th scope="col" aria-sort={sort.by === by ? (sort.falling ? "descending" : "ascending") : undefined}>
            <button class="quiet" onclick={() => books.sortBy(by)}>
              {heading}<span aria-hidden="true">{sort.by === by ? (sort.falling ? "\u2009↓" : "\u2009↑") : ""}</span>
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as at (at)}
        <tr class={{ opened: at === books.opened }}>
          <th scope="row">
            <button class="link" onclick={() => books.open(at)}>Book {columns.id[at]}</button>
            {#if faulty.has(at)}<span class="warn" role="img" aria-label="has a finding"><TriangleAlert /></span>{/if}
          </th>
          <td class="ellipsis">{kinds[columns.kind[at]!]}</td>
          <td class={{ muted: columns.payout[at] === 0 }}>×{decimal(columns.payout[at]! / BET, 2)}</td>
          <td>{oddsOf(columns.weight[at]!)}</td>
          <td>{formatNumber(columns.events[at]!)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="row">
  <div class="grow">
    {#if busy}
      <Progress label={busy.label} value={busy.task.progress!} oncancel={() => busy.task.cancel()} />
    {:else}
      <p class="muted ellipsis" role="status">{summary}</p>
    {/if}
  </div>
  {#if order.length > PAGE_LENGTH}
    <span class="muted">{formatNumber(first + 1)}–{formatNumber(first + shown.length)}</span>
    <button class="icon" aria-label="Earlier books" disabled={page === 0} onclick={() => books.page--}>
      <ChevronLeft />
    </button>
    <button
      class="icon"
      aria-label="Later books"
      disabled={first + PAGE_LENGTH >= order.length}
      onclick={() => books.page++}
    >
      <ChevronRight />
    </button>
  {/if}
</div>

<style>
  .scroll {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }

  .row {
    min-height: var(--control);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 3px 14px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }

  tr > :nth-child(-n + 2) {
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 2px 3px;
    background: var(--raised);
  }

  thead button {
    gap: 0;
  }

  [aria-sort] button {
    color: var(--text);
  }

  tbody tr {
    position: relative;
  }

  tbody tr:hover {
    background: var(--hover);
  }

  tbody tr.opened {
    background: var(--selection);
  }

  button.link {
    text-decoration: none;
  }

  button.link::after {
    position: absolute;
    inset: 0;
    content: "";
  }

  .warn {
    display: inline-flex;
    margin-left: 4px;
    vertical-align: middle;
  }
</style>
