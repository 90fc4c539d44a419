<script lang="ts">
  import { analyzeDeck, countTags, type WandRules } from "../../../engine/wand/for-studio.ts";
  import { tagEmblem } from "./art.ts";
  import EmblemIcon from "./EmblemIcon.svelte";

  const { rules, deck }: { rules: WandRules; deck: readonly string[] } = $props();

  const cards = $derived(deck.flatMap((held) => rules.cards.find(({ id }) => id === held) ?? []));
  const counted = $derived(analyzeDeck(cards, rules.thresholds));
  const most = $derived(rules.thresholds.at(-1)?.count ?? 1);
</script>

<ul aria-label="Tags in the deck">
  {#each countTags(rules.cards).keys() as tag (tag)}
    {const emblem = $derived(tagEmblem(tag))}
    {const count = $derived(counted.tagCounts.get(tag) ?? 0)}
    {const next = $derived(rules.thresholds.find((threshold) => threshold.count > count))}
    {const bonus = $derived(counted.bonuses.reduce((sum, on) => sum + (on.tag === tag ? on.bonusPercent : 0), 0))}
    <li>
      <EmblemIcon {...emblem} size={16} />
      <span class="ellipsis" title={tag}>{tag}</span>
      <b class={{ muted: count === 0 }}>{count}</b>
      <span class="meter" aria-hidden="true">
        <span class="fill" style:width="{Math.min(1, count / most) * 100}%" style:background={emblem.colour}></span>
        {#each rules.thresholds.slice(0, -1) as { count: at } (at)}<i style:left="{(at / most) * 100}%"></i>{/each}
      </span>
      <span class="muted note">{next ? `next at ${next.count}` : "complete"}</span>
      <span class="good note">{bonus > 0 ? `+${bonus}%` : ""}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto fit-content(90px) minmax(14px, auto) 1fr auto minmax(34px, auto);
    gap: 4px 8px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  b,
  .note {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .note {
    font-size: 12px;
  }

  .meter {
    position: relative;
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .fill,
  i {
    position: absolute;
    inset-block: 0;
  }

  i {
    width: 2px;
    background: var(--panel);
  }
</style>
