<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { OUTDATED } from "../../storage/failure.ts";

  const studio = getStudio();
  const { desk, library } = studio;
  const failure = $derived(library.unsaved[0]?.failure ?? library.failure);
  const rescue = (): void => void (studio.screen.dialog = "rescue");
</script>

{#if library.outdated}
  <div class="row wrap" role="alert">
    <TriangleAlert />
    <p class="grow">{OUTDATED} Reload the page, and if this stays, update Arcana.</p>
    <button class="primary" onclick={() => location.reload()}>Reload</button>
    {#if library.unsaved.length > 0}<button onclick={rescue}>Export what isn't saved</button>{/if}
  </div>
{:else if failure}
  <div class="row wrap" role="alert">
    <TriangleAlert />
    <p class="grow">{failure} The studio works on from memory, but what isn't saved goes when this tab closes.</p>
    <button class="primary" onclick={rescue}>Export to keep it</button>
    <button onclick={() => library.retry()}>Try saving again</button>
  </div>
{:else if desk.file.status === "deleted"}
  <div class="row wrap" role="alert">
    <TriangleAlert />
    <p class="grow">Another tab deleted this replay. Any change that you make here puts it back.</p>
    <button class="primary" onclick={() => desk.file.restore()}>Put it back</button>
  </div>
{/if}

<style>
  div {
    padding: 6px 14px;
    border-bottom: 1px solid #6b5122;
    background: #33260f;
    color: #ffe2ad;
  }
</style>
