<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import Minimize from "@lucide/svelte/icons/minimize";
  import { getStudio } from "../../app/studio.svelte.ts";

  const { screen } = getStudio();
  const folded = $derived(screen.folded.length > 0);
</script>

<button
  class={["quiet icon", { folded }]}
  aria-label={folded ? "Unfold the panes" : "Fold the panes"}
  title={folded ? "Unfold the panes" : "Fold the panes (0, or 1 to 4 for one)"}
  onclick={() => (folded ? (screen.folded = []) : screen.toggleAll())}
>
  {#if folded}<Minimize />{:else}<Maximize />{/if}
</button>

<style>
  button {
    --control: 24px;
    flex: none;
  }

  /* On a phone the panes lie under the game, and folding them would give it no room. */
  @media (width < 900px) and (pointer: coarse) {
    button:not(.folded) {
      display: none;
    }
  }
</style>
