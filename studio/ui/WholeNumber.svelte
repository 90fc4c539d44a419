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
    /** Called with the reason when the field is left holding something else. It goes back to `value`. */
    onrefuse: (reason: string) => void;
  }

  const { label, value, min, max = Number.MAX_SAFE_INTEGER, width = 6, onchange, onrefuse }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = readWholeNumber(input.value.trim(), min, max);
    if (typed !== undefined) return onchange(typed);
    onrefuse(`${label} must be a whole number from ${min} to ${max}, not “${input.value}”.`);
    input.value = String(value);
  }
</script>

<label class="field">
  {label}
  <input
    class="mono"
    inputmode="numeric"
    autocomplete="off"
    style:width="{Math.max(width, String(value).length) + 2.5}ch"
    {value}
    onchange={commit}
  />
</label>

<style>
  label.field input {
    padding-inline: 7px;
  }
</style>
