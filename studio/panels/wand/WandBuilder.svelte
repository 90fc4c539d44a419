<script lang="ts">
  import { EMPTY_WAND, type WandRules } from "../../../engine/wand/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Tabs from "../../ui/Tabs.svelte";
  import DeckBuilder from "./DeckBuilder.svelte";
  import JokerPicker from "./JokerPicker.svelte";

  const { rules }: { rules: WandRules } = $props();
  const { dealer, now, player } = getStudio();

  let tab: "Deck" | "Jokers" = $state("Deck");
  const shown = $derived(now.state.wand ?? EMPTY_WAND);
  const latest = $derived(dealer.end.wand ?? EMPTY_WAND);
  const earlier = $derived(JSON.stringify([shown.deck, shown.jokers]) !== JSON.stringify([latest.deck, latest.jokers]));
</script>

<div class="tabs"><Tabs label="Wand" names={["Deck", "Jokers"]} bind:selected={tab} /></div>
{#key tab}
  <div class="body" role="tabpanel" aria-label={tab}>
    {#if tab === "Deck"}
      <DeckBuilder {rules} deck={shown.deck} latest={latest.deck} />
    {:else}
      <JokerPicker jokers={rules.jokers} held={shown.jokers} latest={latest.jokers} />
    {/if}
  </div>
{/key}
{#if earlier && !now.playing}
  <p class="warn">
    This is the wand at event {now.seq}. Changes are made at the replay's end.
    <button class="link" onclick={() => player.seek(Infinity)}>Go there</button>
  </p>
{/if}

<style>
  .tabs {
    padding: 6px 8px;
    border-bottom: 1px solid var(--line);
  }

  .body {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    /* A control that takes the focus stays clear of the tags, which stick to the top. */
    scroll-padding-top: 45%;
  }

  p {
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
</style>
