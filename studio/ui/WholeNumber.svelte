<script lang="ts">
  import { readWholeNumber } from "../../engine/input/whole-number.ts";

  interface Props {
    label: string;
    value: number;
    min: number;
    max?: number;
    /** In characters. */
    width?: number;
    onchange: (value: number) => void;
    /** Called with the reason when the field is left holding something else. It stays so, and its form won't submit. */
    onrefuse: (reason: string) => void;
    /** That reason, for as long as it holds. */
    fault?: string;
  }

  let {
    label,
    value,
    min,
    max = Number.MAX_SAFE_INTEGER,
    width = 6,
    onchange,
    onrefuse,
    fault = $bindable(""),
  }: Props = $props();

  // A new `value` replaces what was typed, and its fault with it.
  const shown = $derived(value);
  $effect(() => {
    void shown;
    return () => (fault = "");
  });

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = readWholeNumber(input.value.trim(), min, max);
    fault = typed === undefined ? `${label} must be a whole number from ${min} to ${max}, not “${input.value}”.` : "";
    if (typed === undefined) onrefuse(fault);
    else onchange(typed);
  }
</script>

<label class="field">
  {label}
  <input
    class="mono"
    inputmode="numeric"
    autocomplete="off"
    style:width="{Math.max(width, String(value).length) + 2.5}ch"
    value={shown}
    aria-invalid={fault !== ""}
    onchange={commit}
    {@attach (input) => input.setCustomValidity(fault)}
  />
</label>

<style>
  label.field input {
    padding-inline: 7px;
  }
</style>
