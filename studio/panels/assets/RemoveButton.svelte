<!-- What is in the project's folder is removed there. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  const { name, inFolder, onremove }: { name: string; inFolder: boolean; onremove: () => void } = $props();
</script>

{#if inFolder}
  <span class="muted">in assets/</span>
{:else}
  <button class="quiet icon" aria-label="Remove {name}" onclick={onremove}><X /></button>
{/if}

<style>
  span {
    padding-inline: 8px;
  }
</style>
