<!-- Takes files and links that are dropped or pasted anywhere on the page, unless something else has taken them. -->
<script lang="ts">
  import { TYPED_IN } from "../../app/keys.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import ImportProgress from "./ImportProgress.svelte";

  const studio = getStudio();
  const { importer } = studio;
  /** Each element that a drag passes reports its own enter and leave. */
  let depth = $state(0);

  function holdsFiles({ dataTransfer }: DragEvent): boolean {
    return dataTransfer?.types.includes("Files") ?? false;
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (!data || event.defaultPrevented) return;
    const text = data.getData("text/plain");
    const inField = event.target instanceof Element && event.target.closest(TYPED_IN);
    if (data.files.length === 0 && (inField || text.trim() === "")) return;
    event.preventDefault();
    void (data.files.length > 0 ? importer.openFiles([...data.files]) : importer.openText(text));
  }
</script>

<svelte:window
  ondragenter={(event) => holdsFiles(event) && depth++}
  ondragleave={(event) => holdsFiles(event) && (depth = Math.max(0, depth - 1))}
  ondragover={(event) => holdsFiles(event) && event.preventDefault()}
  ondropcapture={() => (depth = 0)}
  ondrop={(event) => take(event, event.dataTransfer)}
  onpaste={(event) => take(event, event.clipboardData)}
/>

{#if depth > 0}
  <div class="target">
    <p>Drop a log, a config, a spreadsheet, a cue sheet, a backup, Stake Engine's books, art or sound</p>
  </div>
{/if}
<!-- The library shows its own, as a dialog makes the rest of the page inert. -->
{#if studio.screen.dialog !== "library"}<ImportProgress />{/if}

<style>
  .target {
    position: fixed;
    inset: 8px;
    z-index: 9;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: #0d0a14d9;
    font-size: 18px;
    pointer-events: none;
  }
</style>
