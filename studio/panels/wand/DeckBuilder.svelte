<script lang="ts">
  import { counted } from "../../../engine/events/index.ts";
  import type { WandRules } from "../../../engine/wand/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { cardEmblem } from "./art.ts";
  import Counter from "./Counter.svelte";
  import EmblemIcon from "./EmblemIcon.svelte";
  import TagMeters from "./TagMeters.svelte";

  /** `deck` is the one at the playhead, and `latest` the one at the replay's end, where changes are made. */
  const { rules, deck, latest }: { rules: WandRules; deck: readonly string[]; latest: readonly string[] } = $props();
  const { dealer } = getStudio();
</script>

<div class="section tags">
  <h3>Tags of {counted(deck.length, "card")}</h3>
  <TagMeters {rules} {deck} />
</div>
<div class="section">
  <h3>Cards</h3>
  <ul class="stack" aria-label="Cards">
    {#each rules.cards as card (card.id)}
      {const { id, tags } = $derived(card)}
      {const name = $derived(card.name ?? id)}
      <li class="row">
        <EmblemIcon {...cardEmblem(card)} size={28} />
        <div class="grow">
          {name}
          <p class="muted">{tags.join(" · ") || "No tags"}</p>
        </div>
        <Counter
          {name}
          count={deck.filter((held) => held === id).length}
          canRemove={latest.includes(id)}
          onadd={() => dealer.run({ type: "AddCard", id })}
          onremove={() => dealer.run({ type: "RemoveCard", id })}
        />
      </li>
    {:else}
      <li class="muted">This config has no cards. Add some to <code>wand.cards</code>.</li>
    {/each}
  </ul>
</div>

<style>
  .tags {
    position: sticky;
    top: 0;
    z-index: 1;
    max-height: 45%;
    overflow-y: auto;
    background: var(--panel);
  }

  li {
    line-height: 1.25;
  }

  p {
    font-size: 12px;
  }
</style>
