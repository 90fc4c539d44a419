<!-- One setting, or a group of them, laid out from its schema. -->
<script lang="ts">
  import type { FieldPath } from "../../../engine/input/errors.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { labelOf, type Field } from "./fields.ts";
  import Setting from "./Setting.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  interface Props {
    path: FieldPath;
    field: Field;
    /** The names of the groups around it, which tell it from its namesakes. */
    within?: readonly string[];
    /** A group whose name is already shown above it. */
    bare?: boolean;
  }

  const { path, field, within = [], bare = false }: Props = $props();
  const editor = getStudio().configEditor;
  const name = $derived(labelOf(String(path.at(-1))));
  const label = $derived([...within, name].join(": "));
</script>

{#if field.kind === "group"}
  <div class={["stack", "group", !bare && "inner"]}>
    {#if !bare}<h3>{name}</h3>{/if}
    {#each field.fields as [key, part] (key)}
      <Setting path={[...path, key]} field={part} within={[...within, name]} />
    {/each}
  </div>
{:else}
  <label class={["muted", field.kind]}>
    {name}
    {#if field.kind === "switch"}
      <input
        type="checkbox"
        aria-label={label}
        checked={editor.valueAt(path) === true}
        onchange={({ currentTarget }) => editor.set(path, currentTarget.checked)}
      />
    {:else if field.kind === "choice"}
      <select
        aria-label={label}
        value={editor.valueAt(path)}
        onchange={({ currentTarget }) => editor.set(path, currentTarget.value)}
      >
        {#each field.options as option (option)}<option>{option}</option>{/each}
      </select>
    {:else}
      <TypedSetting {label} {path} {field} />
    {/if}
  </label>
{/if}

<style>
  .group {
    gap: 5px;
  }

  .inner {
    margin-top: 5px;
  }

  label {
    display: grid;
    grid-template-columns: 1fr 110px;
    align-items: center;
    gap: 4px 8px;
    min-height: var(--control);
  }

  .word,
  .words,
  .json {
    grid-template-columns: 1fr;
  }

  input {
    justify-self: end;
  }

  select {
    color: var(--text);
  }
</style>
