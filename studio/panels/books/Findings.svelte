<script lang="ts">
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { Listing } from "../../sharing/books-request.ts";
  import Card from "../../ui/Card.svelte";

  const { listing }: { listing: Listing } = $props();
  const { books } = getStudio();
  const { findings, findingCount, unseen } = $derived(listing);
</script>

{#each unseen as type (type)}<p class="warn">The events file declares {type}, which no book has.</p>{/each}
{#if findingCount === 0}
  <p class="good">Nothing wrong was found in these books.</p>
{:else}
  <Card
    title={counted(findingCount, "finding")}
    note={findingCount > findings.length ? `the first ${formatNumber(findings.length)}` : undefined}
  >
    <ul>
      {#each findings as { at, seq, book, event, text }, place (place)}
        <li>
          <button class="link" onclick={() => books.open(at, seq)}>
            Book {book}{event ? `, event ${event.index} (${event.type})` : ""}
          </button>: {text}
        </li>
      {/each}
    </ul>
  </Card>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    max-height: 220px;
    overflow-y: auto;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
