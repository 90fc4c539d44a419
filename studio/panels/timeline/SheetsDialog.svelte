<script lang="ts">
  import { counted } from "../../../engine/events/wording.ts";
  import { InputError } from "../../../engine/input/errors.ts";
  import { CUE_LIMITS, type CueSheet } from "../../../engine/timeline/cue-sheet.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { sameSheet, sheetText } from "../../../engine/timeline/sheet-text.ts";
  import { nameToSave } from "../../models/sheets.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import { download, fileStem, pickFiles } from "../../ui/files.ts";

  const { onclose }: { onclose: () => void } = $props();
  const { desk, retiming, sheets } = getStudio();

  const { all, inUse, lost, shelf } = $derived(sheets);
  const kept = $derived(all.some((sheet) => sameSheet(sheet, inUse)));
  const overrides = $derived(retiming.timings.overrides?.length ?? 0);
  const subject = $derived(`${desk.file.id} sheet ${inUse.name}`);
  const name = new Draft(() => ({ key: `${subject}: name`, value: nameToSave(inUse) }));
  const json = new Draft(() => ({ key: `${subject}: JSON`, value: sheetText(inUse) }));
  let fault = $state("");

  /** A fault shows in the dialog, which covers the page's notices. */
  async function attempt(work: () => unknown): Promise<void> {
    fault = "";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = `${error.message} “${inUse.name}” is still in use.`;
    }
  }

  const save = (): Promise<void> => Draft.take([name, json], (name, json) => sheets.save({ name, json }));

  /** Applying it may rename the sheet, and a name that was typed goes along. */
  async function applyJson(): Promise<void> {
    const typed = name.changed ? name.text : undefined;
    await Draft.take([name, json], () => sheets.useJson(json.text));
    if (typed !== undefined) name.text = typed;
  }

  async function importFiles(): Promise<void> {
    for (const file of await pickFiles({ multiple: true })) await sheets.import(file);
  }

  function exportSheet(sheet: CueSheet): void {
    download(`${fileStem(sheet.name)}.arcana-cues.json`, new Blob([sheetText(sheet)], { type: "application/json" }));
  }
</script>

<Dialog title="Cue sheets" width={760} {onclose}>
  <form class="row" onsubmit={(event) => (event.preventDefault(), attempt(save))}>
    <label class="row grow muted">
      Name <input class="grow" required maxlength={CUE_LIMITS.nameLength} bind:value={name.text} />
    </label>
    <button class="primary">{shelf.get(name.text.trim()) ? "Replace in the library" : "Save to the library"}</button>
    <button type="button" onclick={() => attempt(importFiles)}>Import a sheet…</button>
  </form>
  <ul aria-label="Cue sheets">
    {#each kept ? all : [inUse, ...all] as sheet (sheet)}
      {const stored = $derived(shelf.get(sheet.name) === sheet)}
      {const current = $derived(sameSheet(sheet, inUse))}
      <li class="row">
        <span class="ellipsis">{sheet.name}</span>
        <span class="grow muted">
          {counted(sheet.cues.length, "cue")}{stored
            ? ""
            : sheets.builtIn.includes(sheet)
              ? " · built in"
              : " · only in this replay"}
        </span>
        <button aria-label="Use {sheet.name}" disabled={current} onclick={() => attempt(() => sheets.use(sheet))}>
          {current ? "In use" : "Use"}
        </button>
        <button aria-label="Export {sheet.name}" onclick={() => exportSheet(sheet)}>Export</button>
        <button aria-label="Delete {sheet.name}" disabled={!stored} onclick={() => sheets.delete(sheet)}>Delete</button>
      </li>
    {/each}
  </ul>
  {#if overrides > 0}
    <p class="warn">
      No sheet holds the timing of {counted(overrides, "clip")} marked *, which is for one event and stays in this replay.
    </p>
  {/if}
  {#if lost}
    <p role="status">
      The library's “{lost.name}” was {shelf.get(lost.name) ? "replaced" : "deleted"}.
      <button class="link" onclick={() => sheets.putBack()}>Undo</button>
    </p>
  {/if}
  <label class="stack muted">
    The sheet in use, as JSON
    <textarea class="mono" rows="10" spellcheck="false" bind:value={json.text} oninput={() => (fault = "")}></textarea>
  </label>
  <div class="row">
    <p class="grow bad" role="alert">{fault}</p>
    {#if json.changed && !fault}<p class="warn">Not applied yet</p>{/if}
    <button disabled={!json.changed} onclick={() => (json.discard(), (fault = ""))}>Discard</button>
    <button disabled={!json.changed} onclick={() => attempt(applyJson)}>Apply</button>
  </div>
</Dialog>

<style>
  li {
    padding-block: 5px;
    border-top: 1px solid var(--line);
  }

  li button {
    min-width: 64px;
  }

  input,
  textarea {
    color: var(--text);
  }

  textarea {
    resize: vertical;
    white-space: pre;
  }
</style>
