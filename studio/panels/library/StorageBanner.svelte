<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { getStudio } from "../../app/studio.svelte.ts";

  const studio = getStudio();
  const { library } = studio;
  const failure = $derived(library.unsaved[0]?.failure ?? library.failure);
</script>

{#if failure}
  <div class="row wrap" role="alert">
    <TriangleAlert />
    <p class="grow">{failure} The studio works on from memory, but what isn't saved goes when this tab closes.</p>
    <button class="primary" onclick={() => (studio.screen.dialog = "rescue")}>Export to keep it</button>
    <button onclick={() => library.retry()}>Try saving again</button>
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
