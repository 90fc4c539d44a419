<!-- A list, or a map, with a row for each entry. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import type { Field } from "../../../engine/declare/index.ts";
  import { formatPath, type FieldPath } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import { columnsOf, controlOf } from "./fields.ts";
  import Table from "./Table.svelte";

  interface Props {
    path: FieldPath;
    field: Field;
    label: string;
    control: Snippet<[path: FieldPath, field: Field, label: string]>;
  }

  const { path, field, label, control }: Props = $props();
  const { configEditor: editor, notices } = getStudio();

  const newKey = new Draft(() => ({ key: `config of ${editor.game.id}: new key in ${formatPath(path)}`, value: "" }));
  const isMap = $derived(field.kind === "map");
  const entries = $derived(Object.keys(editor.valueAt(path) ?? {}).map((key) => (isMap ? key : Number(key))));
  const columns = $derived(columnsOf(field.of!));

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const key = isMap ? newKey.text.trim() : entries.length;
    void notices.attempt(() => Draft.take([newKey], () => editor.addEntry(path, key, field.of!)));
  }
</script>

{#if entries.length > 0}
  <Table>
    {#if columns[0]?.keys.length}
      <thead>
        <tr>
          <td></td>
          {#each columns as { keys, field } (keys.join())}
            <th scope="col" class={controlOf(field)} title={field.about}>{editor.labelOf(...keys)}</th>
          {/each}
          <td></td>
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each entries as entry (entry)}
        <tr>
          <th scope="row" class="muted ellipsis">{entry}</th>
          {#each columns as { keys, field } (keys.join())}
            <td class={controlOf(field)}>
              {const part = $derived(keys.length > 0 ? `: ${editor.labelOf(...keys)}` : "")}
              {@render control([...path, entry, ...keys], field, `${label} ${entry}${part}`)}
            </td>
          {/each}
          <td class="remove">
            <button
              class="quiet icon"
              aria-label="Remove {label} {entry}"
              onclick={() => editor.removeEntry(path, entry)}
            >
              <X />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </Table>
{/if}
<form class="row" onsubmit={add}>
  {#if isMap}<input
      class="grow"
      aria-label="A new key in {label}"
      placeholder="New key"
      bind:value={newKey.text}
    />{/if}
  <button
    data-repeats
    aria-label="Add a row to {label}"
    disabled={isMap ? !newKey.text.trim() : entries.length >= (field.max ?? Infinity)}
  >
    <Plus />Add a row
  </button>
</form>
