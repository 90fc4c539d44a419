<script lang="ts">
  import type { Removal } from "../../models/assets/removal.svelte.ts";

  const { removal }: { removal: Pick<Removal<{ readonly name: string }>, "last" | "undo"> } = $props();
</script>

{#if removal.last}
  <p>Removed {removal.last.name}. <button class="link" onclick={() => removal.undo()}>Undo</button></p>
{/if}
