<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import Progress from "../../ui/Progress.svelte";

  const { importer } = getStudio();
</script>

{#if importer.current}
  <section aria-label="Import">
    <p class="ellipsis">{importer.current.name}</p>
    <Progress label="Importing" value={importer.current.progress} oncancel={() => importer.cancel()} />
  </section>
{/if}

<style>
  section {
    position: fixed;
    top: 60px;
    left: 50%;
    z-index: 9;
    width: min(420px, 100vw - 28px);
    padding: 10px 10px 10px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: 0 10px 30px #000a;
    translate: -50%;
    /* Most imports are done by then, and should not flash. */
    animation: wait 0.2s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
