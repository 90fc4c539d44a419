<script lang="ts">
  import { formatPath, type FieldPath } from "../../../engine/input/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import { textOf, valueOf, type TypedField } from "./fields.ts";

  interface Props {
    label: string;
    path: FieldPath;
    field: TypedField;
    title?: string | undefined;
    /** For a setting that the draft does not spell out: what stands for it, and how to change it. */
    implied?: { readonly value: unknown; set(value: unknown, field: string): void } | undefined;
  }

  const { label, path, field, title, implied }: Props = $props();
  const editor = getStudio().configEditor;

  const key = $derived(`config of ${editor.game.id}: ${formatPath(path)}`);
  const value = $derived(textOf(field, implied ? implied.value : editor.valueAt(path)));
  const invalid = $derived(editor.isAtFault(path));
  /** What is being typed stays as it is typed, such as "1," on the way to "1, 2". */
  const draft = new Draft(() => ({ key, value, apply }));

  function apply(text: string): void {
    const typed = valueOf(field, text);
    if (textOf(field, typed) === value) return;
    if (implied) implied.set(typed, key);
    else editor.set(path, typed, key);
  }

  const attributes = $derived({
    "aria-label": label,
    "aria-invalid": invalid,
    "aria-errormessage": invalid ? "config-fault" : undefined,
    autocomplete: "off" as const,
    spellcheck: false,
    title: title || undefined,
    value: draft.text,
    // The return follows each key.
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => apply((draft.text = currentTarget.value)),
  });
</script>

{#if field.kind === "json"}
  <textarea class="mono" rows={Math.min(16, value.split("\n").length)} {...attributes} {@attach draft.settling}
  ></textarea>
{:else}
  <input
    class={[field.kind, field.kind !== "word" && "mono", implied && "implied"]}
    {...attributes}
    {@attach draft.settling}
  />
{/if}

<style>
  input,
  textarea {
    width: 100%;
    min-width: 0;
    color: var(--text);
  }

  textarea {
    resize: vertical;
  }

  .number {
    text-align: right;
  }

  .implied {
    color: var(--faint);
  }
</style>
