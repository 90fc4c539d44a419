<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";

  const { lane }: { lane: string } = $props();
  const { mixer } = getStudio();
  const BUTTONS = [
    { button: "muted", word: "Mute" },
    { button: "soloed", word: "Solo" },
  ] as const;
</script>

{#each BUTTONS as { button, word } (button)}
  <button
    class={button}
    aria-label="{word} {lane}"
    title="{word} this lane"
    aria-pressed={mixer.mixing[button].includes(lane)}
    onclick={() => mixer.toggle(button, lane)}
  >
    {word[0]}
  </button>
{/each}

<style>
  button {
    flex: 0 0 17px;
    height: min(17px, 100%);
    min-height: 0;
    padding: 0;
    border-radius: 3px;
    color: var(--muted);
    font-size: 11px;
    line-height: 1;
  }

  button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--gold);
    color: var(--backdrop);
    font-weight: 600;
  }

  button.muted[aria-pressed="true"] {
    background: var(--bad);
  }
</style>
