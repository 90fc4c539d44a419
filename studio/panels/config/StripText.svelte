<!-- One reel's strip, with a symbol on each line. -->
<script lang="ts">
  import { InputError } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import { stripFrom, type SetName } from "./strips.ts";

  const { set, col, strip }: { set: SetName; col: number; strip: readonly string[] } = $props();
  const editor = getStudio().configEditor;

  const label = $derived(`${set === "free" ? "Free" : "Reel"} ${col}`);
  const path = $derived(["strips", set, col]);
  const key = $derived(`config of ${editor.game.id}: strips.${set}[${col}]`);
  const value = $derived(strip.join("\n"));
  const draft = new Draft(() => ({ key, value, apply }));

  function apply(text: string): void {
    if (text === value) return;
    const typed = stripFrom(text, editor.choicesFor({ kind: "symbol" }), label);
    if (typed.join("\n") !== value) editor.set(path, typed, key);
  }

  /** The counts follow each key. A word that is half typed is no fault until the field is left. */
  function type(text: string): void {
    try {
      apply((draft.text = text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
</script>

<!-- Enter starts a line here, and must not settle the draft. -->
<div onkeydowncapture={(event) => event.key === "Enter" && event.stopPropagation()}>
  <textarea
    class="mono"
    aria-label={label}
    aria-invalid={draft.fault !== "" || editor.isAtFault(path)}
    autocomplete="off"
    spellcheck="false"
    rows={draft.text.split("\n").length}
    value={draft.text}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    {@attach draft.settling}></textarea>
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    padding: 3px 5px;
    overflow: hidden;
    font-size: 11px;
    line-height: var(--stop);
    white-space: pre;
    outline-offset: -1px;
    resize: none;
  }
</style>
