<!-- A line of text that is applied when the user moves on. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { Draft } from "./draft.svelte.ts";

  interface Props extends HTMLInputAttributes {
    /** Names the field and the thing that it is for. */
    key: string;
    value: string;
    /** Gets the text trimmed, and throws an `InputError` to refuse it. */
    apply: (text: string) => void;
  }

  const { key, value, apply, ...attributes }: Props = $props();
  const draft = new Draft(() => ({ key, value, apply: (text) => apply(text.trim()) }));
</script>

<input
  autocomplete="off"
  {...attributes}
  aria-invalid={draft.fault !== ""}
  bind:value={draft.text}
  {@attach draft.settling}
/>
