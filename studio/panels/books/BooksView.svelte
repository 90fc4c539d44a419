<script lang="ts">
  import { vocabularyOf } from "../../../engine/log/index.ts";
  import { headlinesOfTable, histogramOfTable } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { withPaths } from "../../art/dropped.ts";
  import { pickFiles } from "../../ui/files.ts";
  import Progress from "../../ui/Progress.svelte";
  import BarChart from "../simulate/BarChart.svelte";
  import Headlines from "../simulate/Headlines.svelte";
  import BookList from "./BookList.svelte";
  import BookSearch from "./BookSearch.svelte";
  import BooksBar from "./BooksBar.svelte";
  import Findings from "./Findings.svelte";

  const { books, importer, now } = getStudio();
  const { listing } = $derived(books);
</script>

<div class="view">
  <BooksBar />
  {#if listing}
    <div class="columns">
      <section class="stack list" aria-label="Books">
        <BookSearch vocabulary={vocabularyOf(listing.header)} />
        <BookList {listing} />
      </section>
      <section class="stack figures" aria-label="Figures">
        {#if listing.figures}<Headlines headlines={headlinesOfTable(listing.figures, listing.cost)} />{/if}
        {#if !listing.hasTable}
          <p class="warn">With no table, every book counts the same. Drop the whole folder for the true figures.</p>
        {/if}
        <Findings {listing} />
        {#if listing.figures}<BarChart chart={histogramOfTable(listing.figures)} look={now.look} />{/if}
      </section>
    </div>
  {:else if books.listTask.progress !== undefined}
    <div class="waiting">
      <Progress label="Reading the books" value={books.listTask.progress} oncancel={() => books.cancelListing()} />
    </div>
  {:else}
    <div class="waiting stack">
      <p role="alert">{books.fault}</p>
      {#if books.lacking.length > 0}
        <p class="muted">A browser sees only the files that it is given. Add these, or give it their whole folder.</p>
      {/if}
      <div class="row">
        <button onclick={() => books.change()}>Read again</button>
        <button onclick={async () => importer.openPaths(withPaths(await pickFiles({ webkitdirectory: true })))}>
          Choose the folder…
        </button>
        <span class="muted">or drop it here</span>
      </div>
    </div>
  {/if}
</div>

<style>
  .view {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(380px, 36%, 720px);
    min-height: 0;
  }

  section {
    position: relative;
    padding: 12px 14px;
  }

  .figures {
    gap: 14px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }

  /* Two by two, or all four in a row, and never one left over. */
  .figures > :global(dl) {
    grid-template-columns: repeat(var(--across, 2), 1fr);
  }

  @media (width >= 1800px) {
    .figures {
      --across: 4;
    }
  }

  .waiting {
    width: min(560px, 100% - 28px);
    margin: auto;
    padding-block: 24px;
    overflow-wrap: anywhere;
  }

  @media (width < 900px) {
    .columns {
      grid-template: auto / minmax(0, 1fr);
    }
  }
</style>
