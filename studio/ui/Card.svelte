<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, note = "", children }: { title: string; note?: string | undefined; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <header class="row wrap">
    <h2>{title}</h2>
    <span class="muted">{note}</span>
  </header>
  {@render children()}
</section>

<style>
  section {
    flex: none;
    min-width: 0;
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }

  header {
    align-items: baseline;
    row-gap: 0;
  }

  h2 {
    font-size: 14px;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 12px;
  }
</style>
