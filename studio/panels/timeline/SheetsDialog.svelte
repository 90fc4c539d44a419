<script lang="ts">
  import { readDocument } from "../../../engine/input/document.ts";
  import { counted } from "../../../engine/events/wording.ts";
  import { InputError } from "../../../engine/input/errors.ts";
  import { CUE_LIMITS, parseCueSheet, type CueSheet } from "../../../engine/timeline/cue-sheet.ts";
  import { builtInSheet, cueSheets } from "../../../engine/timeline/sheets.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import { download, fileStem, pickFiles } from "../../ui/files.ts";
  import { sameSheet, sheetText } from "../../export/sheet-text.ts";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { now, retiming } = studio;
  const shelf = studio.library.cueSheets;

  const inUse = $derived(now.playback.sheet);
  const sheets = $derived([...Object.values(cueSheets), ...shelf.items.map(({ value }) => value)]);
  const kept = $derived(sheets.some((sheet) => sameSheet(sheet, inUse)));
  let name = $derived(builtInSheet(inUse.name) ? `my ${inUse.name}` : inUse.name);
  let text = $derived(sheetText(inUse));
  let fault = $state("");
  /** A sheet that was just deleted or replaced, while it can be put back. */
  let lost = $state.raw<CueSheet>();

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

  async function save(): Promise<void> {
    const sheet = parseCueSheet({ ...inUse, name: name.trim() });
    if (builtInSheet(sheet.name)) throw new InputError(`“${sheet.name}” is built in. Choose another name.`);
    const replaced = shelf.get(sheet.name);
    lost = sameSheet(sheet, replaced) ? undefined : replaced;
    retiming.use(sheet);
    await shelf.put(sheet.name, sheet);
  }

  function applyText(): void {
    const sheet = retiming.readSheet(readDocument(text, "sheet"));
    const builtIn = builtInSheet(sheet.name);
    retiming.use(
      builtIn && !sameSheet(sheet, builtIn) ? { ...sheet, name: `${sheet.name}, edited` } : (builtIn ?? sheet),
    );
  }

  async function importFiles(): Promise<void> {
    for (const file of await pickFiles({ multiple: true })) await retiming.importSheet(file);
  }

  function exportSheet(sheet: CueSheet): void {
    download(`${fileStem(sheet.name)}.arcana-cues.json`, new Blob([sheetText(sheet)], { type: "application/json" }));
  }

  function remove(sheet: CueSheet): void {
    lost = sheet;
    void shelf.delete(sheet.name);
  }

  function putBack(sheet: CueSheet): void {
    lost = undefined;
    void shelf.put(sheet.name, sheet);
  }
</script>

<Dialog title="Cue sheets" width={760} {onclose}>
  <form class="row" onsubmit={(event) => (event.preventDefault(), attempt(save))}>
    <label class="row grow muted">
      Name <input class="grow" required maxlength={CUE_LIMITS.nameLength} bind:value={name} />
    </label>
    <button class="primary">{shelf.get(name.trim()) ? "Replace in the library" : "Save to the library"}</button>
    <button type="button" onclick={() => attempt(importFiles)}>Import a sheet…</button>
  </form>
  <ul aria-label="Cue sheets">
    {#each kept ? sheets : [inUse, ...sheets] as sheet (sheet)}
      {const stored = $derived(shelf.get(sheet.name) === sheet)}
      {const current = $derived(sameSheet(sheet, inUse))}
      <li class="row">
        <span class="ellipsis">{sheet.name}</span>
        <span class="grow muted">
          {counted(sheet.cues.length, "cue")}{stored
            ? ""
            : builtInSheet(sheet.name) === sheet
              ? " · built in"
              : " · only in this replay"}
        </span>
        <button aria-label="Use {sheet.name}" disabled={current} onclick={() => attempt(() => retiming.use(sheet))}>
          {current ? "In use" : "Use"}
        </button>
        <button aria-label="Export {sheet.name}" onclick={() => exportSheet(sheet)}>Export</button>
        <button aria-label="Delete {sheet.name}" disabled={!stored} onclick={() => remove(sheet)}>Delete</button>
      </li>
    {/each}
  </ul>
  {#if lost}
    {const sheet = $derived(lost)}
    <p role="status">
      The library's “{sheet.name}” was {shelf.get(sheet.name) ? "replaced" : "deleted"}.
      <button class="link" onclick={() => putBack(sheet)}>Undo</button>
    </p>
  {/if}
  <label class="stack muted">
    The sheet in use, as JSON
    <textarea class="mono" rows="11" spellcheck="false" bind:value={text}></textarea>
  </label>
  <div class="row">
    <p class="grow bad" role="alert">{fault}</p>
    <button disabled={text === sheetText(inUse)} onclick={() => attempt(applyText)}>Apply</button>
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
