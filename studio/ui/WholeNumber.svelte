<script lang="ts">
  import { InputError, readNumber, readWholeNumber } from "../../engine/input/index.ts";
  import { Draft } from "./draft.svelte.ts";

  interface Props {
    label: string;
    /** Names the thing that the number is for. */
    subject: string;
    value: number;
    min: number;
    max?: number;
    /** In characters. */
    width?: number;
    onchange: (value: number) => void;
    /** Why what was typed is refused, for as long as it is. Its form won't submit meanwhile. */
    fault?: string;
  }

  let {
    label,
    subject,
    value,
    min,
    max = Number.MAX_SAFE_INTEGER,
    width = 6,
    onchange,
    fault = $bindable(""),
  }: Props = $props();
  const WIDEST = 16;

  const draft = new Draft(() => ({ key: `${subject}: ${label}`, value: String(value), apply }));
  // By the text, not the value, so that nothing moves when a click elsewhere applies it.
  const characters = $derived(Math.min(WIDEST, Math.max(width, draft.text.length)));

  $effect(() => {
    fault = draft.fault;
    return () => (fault = "");
  });

  function apply(text: string): void {
    const typed = readWholeNumber(text.trim(), min, max);
    if (typed !== undefined) return onchange(typed);
    const namesMax = max < Number.MAX_SAFE_INTEGER || (readNumber(text.trim()) ?? 0) > max;
    const range = namesMax ? `from ${min} to ${max}` : `of ${min} or more`;
    throw new InputError(`${label} must be a whole number ${range}, not “${text}”.`);
  }
</script>

<label class="field">
  {label}
  <input
    class="mono"
    inputmode={min < 0 ? "text" : "numeric"}
    autocomplete="off"
    style:--characters={characters}
    aria-invalid={fault !== ""}
    bind:value={draft.text}
    {@attach draft.settling}
    {@attach (input) => input.setCustomValidity(fault)}
  />
</label>

<style>
  label.field input {
    width: calc(var(--characters) * 1ch + 2 * var(--padding, 7px) + 3px);
    padding-inline: var(--padding, 7px);
    text-overflow: ellipsis;
  }
</style>
