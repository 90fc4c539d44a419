<script lang="ts">
  import { counted } from "../../../engine/events/index.ts";
  import { InputError } from "../../../engine/input/index.ts";
  import { CUE_LIMITS, sameSheet, sheetText, type CueSheet } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { pathOf } from "../../models/timing/filed-sheets.ts";
  import { jsonDraftKey, SheetClash } from "../../models/timing/sheet-files.svelte.ts";
  import { nameToSave } from "../../models/timing/sheets.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import { download, fileStem, pickFiles } from "../../ui/files.ts";
  import SheetClashNote from "./SheetClashNote.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { desk, retiming, sheetFiles, sheets, watchOnly } = getStudio();

  const { all, inUse, lost, lostFile, shelf } = $derived(sheets);
  const kept = $derived(all.some((sheet) => sameSheet(sheet, inUse)));
  const overrides = $derived(retiming.timings.overrides?.length ?? 0);
  const name = new Draft(() => ({ key: `${desk.file.id} sheet ${inUse.name}: name`, value: nameToSave(inUse) }));
  const json = new Draft(() => ({ key: jsonDraftKey(desk.file.id, inUse), value: sheetText(inUse) }));
  let fault = $state("");
  let clash = $state.raw<SheetClash>();

  /** A fault shows under the JSON, until that is edited. */
  async function attempt(work: () => unknown): Promise<void> {
    [fault, clash] = ["", undefined];
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof SheetClash) clash = error;
      else fault = `${error.message} “${inUse.name}” is still in use.`;
    }
  }

  const save = (seen?: string): Promise<void> =>
    Draft.take([name, json], (name, json) => sheets.save({ name, json }, seen));

  function saveLabel(typed: string): string {
    if (sheetFiles.writable) return "Save to cues/";
    if (watchOnly) return "Keep for now";
    return shelf.get(typed) ? "Replace in the library" : "Save to the library";
  }

  function placeOf(sheet: CueSheet): string {
    const filed = sheetFiles.named(sheet.name);
    if (filed?.sheet === sheet) return ` · ${pathOf(filed.file)}`;
    if (shelf.get(sheet.name) === sheet) return sheetFiles.writable ? " · in the library" : "";
    if (sheets.builtIn.includes(sheet)) return " · built in";
    return filed ? " · not saved yet" : " · only in this replay";
  }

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
  <form class="row" onsubmit={(event) => (event.preventDefault(), attempt(() => save()))}>
    <label class="row grow muted">
      Name <input
        class="grow"
        required
        maxlength={CUE_LIMITS.nameLength}
        bind:value={name.text}
        oninput={() => (clash = undefined)}
        {@attach (input) => input.select()}
      />
    </label>
    <button class="primary">{saveLabel(name.text.trim())}</button>
    <button type="button" onclick={() => attempt(importFiles)}>Import a sheet…</button>
  </form>
  {#if watchOnly}<p class="muted">This page stores nothing. To keep a sheet or your edits, export it.</p>{/if}
  {#if clash}
    <SheetClashNote
      {clash}
      onreplace={(version) => attempt(() => save(version))}
      ontake={(sheet) => attempt(() => Draft.take([name, json], () => sheets.use(sheet)))}
    />
  {/if}
  <ul aria-label="Cue sheets" hidden={clash !== undefined}>
    {#each kept ? all : [inUse, ...all] as sheet (sheet)}
      {const stored = $derived(
        shelf.get(sheet.name) === sheet || (sheetFiles.writable && sheetFiles.named(sheet.name)?.sheet === sheet),
      )}
      {const current = $derived(sameSheet(sheet, inUse))}
      <li class="row">
        <span class="ellipsis">{sheet.name}</span>
        <span class="grow muted">
          {counted(sheet.cues.length, "cue")}{placeOf(sheet)}
        </span>
        <button aria-label="Use {sheet.name}" disabled={current} onclick={() => attempt(() => sheets.use(sheet))}>
          {current ? "In use" : "Use"}
        </button>
        <button aria-label="Export {sheet.name}" onclick={() => exportSheet(sheet)}>Export</button>
        <button aria-label="Delete {sheet.name}" disabled={!stored} onclick={() => attempt(() => sheets.delete(sheet))}>
          Delete
        </button>
      </li>
    {/each}
    {#each sheetFiles.all.filter(({ fault }) => fault) as { file, fault } (file)}<li class="warn">{fault}</li>{/each}
  </ul>
  {#if overrides > 0}
    <p class="warn">
      No sheet holds the timing of {counted(overrides, "clip")} marked *, which stays in this replay. See “Use for all” in
      the Cue tab.
    </p>
  {/if}
  {#if lost}
    <p role="status">
      {#if lostFile}
        {pathOf(lostFile)} was deleted.
      {:else}
        The library's “{lost.name}” was {shelf.get(lost.name) ? "replaced" : "deleted"}.
      {/if}
      <button class="link" onclick={() => attempt(() => sheets.putBack())}>Undo</button>
    </p>
  {/if}
  <label class="stack muted">
    The sheet in use, as JSON
    <textarea
      class="mono"
      rows={clash ? 6 : 10}
      spellcheck="false"
      bind:value={json.text}
      oninput={() => ([fault, clash] = ["", undefined])}></textarea>
  </label>
  <div class="row">
    <p class="grow bad" role="alert">{fault}</p>
    {#if json.changed && !fault}<p class="warn">Not applied yet</p>{/if}
    <button disabled={!json.changed} onclick={() => (json.discard(), (fault = ""))}>Discard</button>
    <button disabled={!json.changed} onclick={() => attempt(applyJson)}>Apply</button>
  </div>
</Dialog>

<style>
  ul {
    list-style: none;
  }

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
