<!-- One setting, or a group of them, under its name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Field } from "../../../engine/declare/index.ts";
  import type { FieldPath } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { boundsOf, controlOf } from "./fields.ts";

  interface Props {
    path: FieldPath;
    field: Field;
    /** Names the groups around it. */
    within?: string;
    control: Snippet<[path: FieldPath, field: Field, label: string]>;
  }

  const { path, field, within, control }: Props = $props();
  const editor = getStudio().configEditor;
  const name = $derived(editor.labelOf(String(path.at(-1))));
  const label = $derived(within ? `${within}: ${name}` : name);
  const kind = $derived(controlOf(field));
</script>

{#if kind === "group" || kind === "table"}
  <div class="stack inner">
    <h3>{name}</h3>
    {#if field.about}<small>{field.about}</small>{/if}
    {@render control(path, field, label)}
  </div>
{:else}
  <label class={["muted", kind]}>
    <span>{name}<small class="bounds">{boundsOf(field)}</small></span>
    {@render control(path, field, label)}
    {#if field.about}<small class="about">{field.about}</small>{/if}
  </label>
{/if}

<style>
  .inner {
    gap: 5px;
    margin-top: 5px;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 110px;
    align-items: center;
    gap: 2px 8px;
    min-height: var(--control);
    overflow-wrap: anywhere;
  }

  label > span {
    line-height: 14px;
  }

  .word,
  .words,
  .json {
    grid-template-columns: minmax(0, 1fr);
    row-gap: 4px;
  }

  small {
    color: var(--faint);
    font-size: 11px;
  }

  .bounds {
    display: block;
  }

  .about {
    grid-column: 1 / -1;
  }
</style>
