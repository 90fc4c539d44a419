<script lang="ts">
  import type { Joker } from "../../../engine/wand/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { jokerEmblem } from "./art.ts";
  import Counter from "./Counter.svelte";
  import EmblemIcon from "./EmblemIcon.svelte";

  /** `held` are those at the playhead, and `latest` those at the replay's end, where changes are made. */
  const { jokers, held, latest }: { jokers: readonly Joker[]; held: readonly string[]; latest: readonly string[] } =
    $props();
  const { dealer } = getStudio();
</script>

<ul aria-label="Jokers to choose from">
  {#each jokers as joker (joker.id)}
    {const { id, name, rarity, description } = $derived(joker)}
    {const emblem = $derived(jokerEmblem(joker))}
    <li class="row">
      <EmblemIcon {...emblem} size={30} />
      <div class="grow">
        {name} <small style:color={emblem.colour}>{rarity}</small>
        <p class="muted">{description}</p>
      </div>
      <Counter
        {name}
        count={held.filter((other) => other === id).length}
        canRemove={latest.includes(id)}
        onadd={() => dealer.run({ type: "AddJoker", id })}
        onremove={() => dealer.run({ type: "RemoveJoker", id })}
      />
    </li>
  {:else}
    <li class="muted">This config has no jokers. Add some to <code>wand.jokers</code>.</li>
  {/each}
</ul>

<style>
  li {
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  small {
    margin-left: 2px;
    font-size: 11px;
  }

  p {
    font-size: 12px;
  }
</style>
