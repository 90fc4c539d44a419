<!-- What a save would replace in a file that was changed outside, and the two ways on. -->
<script lang="ts">
  import { sheetDifferences, type CueSheet } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { pathOf } from "../../models/timing/filed-sheets.ts";
  import type { SheetClash } from "../../models/timing/sheet-files.svelte.ts";

  interface Props {
    clash: SheetClash;
    /** With the version that is shown. */
    onreplace: (version: string | undefined) => void;
    ontake: (sheet: CueSheet) => void;
  }

  const { clash, onreplace, ontake }: Props = $props();
  const { sheetFiles } = getStudio();

  const filed = $derived(sheetFiles.at(clash.file));
  const theirs = $derived(filed?.sheet);
  const differences = $derived(theirs ? sheetDifferences(theirs, clash.mine) : []);
</script>

<div class="clash stack" role="alert">
  <p class="warn">{filed ? clash.message : `${pathOf(clash.file)} has been deleted, so nothing was saved.`}</p>
  {#if filed?.fault}
    <p>{filed.fault}</p>
  {:else if differences.length > 0}
    <div class="scroll">
      <table>
        <thead class="muted"><tr><th>Differs in</th><th>The file</th><th>Yours</th></tr></thead>
        <tbody>
          {#each differences as { what, one, other } (what)}
            <tr><td>{what}</td><td class="mono">{one ?? "none"}</td><td class="mono">{other ?? "none"}</td></tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <div class="row">
    <span class="grow"></span>
    {#if theirs}<button onclick={() => ontake(theirs)}>Use the file's</button>{/if}
    <button onclick={() => onreplace(filed?.version)}>{filed ? "Overwrite the file" : "Save it anew"}</button>
  </div>
</div>

<style>
  .clash {
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--warn) 45%, transparent);
    border-radius: var(--radius);
  }

  .scroll {
    max-height: 150px;
    overflow: auto;
  }

  table {
    width: 100%;
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  th {
    font-weight: 400;
    text-align: left;
  }
</style>
