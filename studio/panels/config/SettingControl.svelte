<!-- What edits a setting of any kind, without its name. -->
<script lang="ts">
  import type { Field } from "../../../engine/declare/index.ts";
  import type { FieldPath } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { boundsOf, controlOf, mayBeEmpty, partsOf } from "./fields.ts";
  import Setting from "./Setting.svelte";
  import SettingControl from "./SettingControl.svelte";
  import SettingTable from "./SettingTable.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  /** `label` has the names of the groups around it too, which tell it from its namesakes. */
  const { path, field, label }: { path: FieldPath; field: Field; label: string } = $props();
  const editor = getStudio().configEditor;
  const kind = $derived(controlOf(field));
  const value = $derived(editor.valueAt(path));
  const isSet = $derived(value !== undefined && value !== null);
  const title = $derived([field.about, boundsOf(field)].filter(Boolean).join(" "));
</script>

{#snippet control(path: FieldPath, field: Field, label: string)}
  <SettingControl {path} {field} {label} />
{/snippet}

{#if kind === "group" || kind === "table"}
  <div class="stack">
    {#if mayBeEmpty(field)}
      <label class="row muted">
        <input
          type="checkbox"
          aria-label={label}
          checked={isSet}
          onchange={({ currentTarget }) =>
            currentTarget.checked ? editor.fill(path, field) : editor.empty(path, field)}
        />
        {isSet ? "On" : "Off"}
      </label>
    {/if}
    {#if isSet || !mayBeEmpty(field)}
      {#if kind === "table"}
        <SettingTable {path} {field} {label} {control} />
      {:else}
        {#each Object.entries(partsOf(field)) as [key, part] (key)}
          <Setting path={[...path, key]} field={part} within={label} {control} />
        {/each}
      {/if}
    {/if}
  </div>
{:else if kind === "switch"}
  <input
    type="checkbox"
    aria-label={label}
    checked={value === true}
    onchange={({ currentTarget }) => editor.set(path, currentTarget.checked)}
  />
{:else if kind === "choice"}
  {const options = $derived(editor.choicesFor(field))}
  <select
    aria-label={label}
    aria-invalid={editor.isAtFault(path)}
    value={value ?? ""}
    onchange={({ currentTarget }) =>
      currentTarget.value ? editor.set(path, currentTarget.value) : editor.empty(path, field)}
  >
    {#if mayBeEmpty(field)}<option value="">–</option>{/if}
    {#if isSet && !options.includes(value as string)}<option {value} disabled>{value}</option>{/if}
    {#each options as option (option)}<option>{option}</option>{/each}
  </select>
{:else}
  <TypedSetting {label} {path} {title} field={{ kind, optional: field.optional, nullable: field.nullable }} />
{/if}

<style>
  div {
    gap: 5px;
  }

  input {
    justify-self: end;
  }

  select {
    max-width: 180px;
    color: var(--text);
    text-overflow: ellipsis;
  }
</style>
