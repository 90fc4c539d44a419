<!-- For a draw with too many outcomes to list. Only Enter picks, as a pick forks the round. -->
<script lang="ts">
  import { readNumber } from "../../../engine/input/index.ts";
  import type { Draw } from "../../../engine/rules/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";

  interface Props {
    draw: Draw;
    label: string;
    onpick: ((value: Draw["value"]) => void) | undefined;
  }

  const { draw, label, onpick }: Props = $props();
  const { desk, now, notices } = getStudio();
  const typed = new Draft(() => ({
    key: `${desk.file.id} turn ${now.turnIndex} spin ${draw.spin}: ${label}`,
    value: draw.label,
  }));
  const range = $derived(`${draw.odds[0]!.label} to ${draw.odds.at(-1)!.label}`);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const text = typed.text.trim();
    const number = readNumber(text);
    const outcome = draw.odds.find(({ label }) => label === text) ?? draw.odds.find(({ value }) => value === number);
    if (!outcome) return refuse(text);
    typed.discard();
    if (outcome.value !== draw.value) onpick?.(outcome.value);
  }

  function refuse(text: string): void {
    const reason = `${label} cannot give “${text}”. Its outcomes are from ${range}.`;
    notices.warn(reason, undefined, () => typed.text.trim() === text);
  }
</script>

<form {onsubmit}>
  <input
    class="mono"
    aria-label="Outcome of {label}"
    title="Type an outcome from {range}, and press Enter"
    autocomplete="off"
    disabled={!onpick}
    bind:value={typed.text}
  />
</form>

<style>
  input {
    width: 108px;
  }
</style>
