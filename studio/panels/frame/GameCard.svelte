<script lang="ts">
  import type { AnyConfig } from "../../../engine/declare/index.ts";
  import { formatNumber } from "../../../engine/events/index.ts";
  import type { Ruleset } from "../../../engine/rules/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { emptyReplay } from "../../models/desk.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";

  interface Props {
    game: Ruleset;
    name: string;
    config: AnyConfig;
    /** It is from the library, and no preset. */
    kept: boolean;
    onclick: () => void;
  }

  const { game, name, config, kept, onclick }: Props = $props();
  const { desk, games, now } = getStudio();
  const SYMBOLS_SHOWN = 6;

  const vocabulary = $derived(now.vocabularyOf(emptyReplay(game, config)));
  const { grid, symbols, features } = $derived(vocabulary.manifest);
  const isOpen = $derived(game === games.current && JSON.stringify(config) === JSON.stringify(desk.config));
  const facts = $derived([
    new Set(grid).size === 1 ? `${grid.length}×${grid[0]}` : grid.join("-"),
    `bet ${formatNumber(config.lineBets)}`,
    features.length === 1 ? features[0]!.title : `${features.length} features`,
  ]);
</script>

<button aria-current={isOpen} {onclick}>
  <span class="row">
    <strong class="grow ellipsis" title={name}>{name}</strong>
    <small>{isOpen ? "open" : kept ? "kept" : ""}</small>
  </span>
  <span class="row">
    {#each symbols.slice(0, SYMBOLS_SHOWN) as { id } (id)}
      <SymbolIcon {id} look={now.lookOf(vocabulary)} size={26} />
    {/each}
  </span>
  <span class="muted ellipsis">{facts.join(" · ")}</span>
</button>

<style>
  button {
    flex-direction: column;
    align-items: stretch;
    padding: 9px 12px;
    text-align: left;
  }

  button[aria-current="true"] {
    border-color: var(--accent);
  }

  strong {
    font-size: 14px;
  }

  small {
    color: var(--accent);
    font-size: 12px;
  }
</style>
