<script lang="ts">
  import type { FieldPath } from "../../../engine/input/errors.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { textOf, valueOf, type TypedField } from "./fields.ts";

  interface Props {
    label: string;
    path: FieldPath;
    field: TypedField;
    /** For a setting that the draft does not spell out: what stands for it, and how to change it. */
    implied?: { readonly value: unknown; set(value: unknown, field: string): void } | undefined;
  }

  const { label, path, field, implied }: Props = $props();
  const editor = getStudio().configEditor;
  const id = $props.id();

  /** What is being typed stays as it is typed, such as "1," on the way to "1, 2". */
  let typing: string | undefined = $state();
  const invalid = $derived(editor.isAtFault(path));

  const attributes = $derived({
    "aria-label": label,
    "aria-invalid": invalid,
    "aria-errormessage": invalid ? "config-fault" : undefined,
    autocomplete: "off" as const,
    spellcheck: false,
    value: typing ?? textOf(field, implied ? implied.value : editor.valueAt(path)),
    onblur: () => (typing = undefined),
    oninput({ currentTarget }: { currentTarget: { value: string } }) {
      typing = currentTarget.value;
      if (implied) implied.set(valueOf(field, typing), id);
      else editor.set(path, valueOf(field, typing), id);
    },
  });
</script>

{#if field.kind === "json"}
  <textarea class="mono" rows="16" {...attributes}></textarea>
{:else}
  <input class={[field.kind, field.kind !== "word" && "mono", implied && "implied"]} {...attributes} />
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
