<script lang="ts">
  import type { AnyConfig } from "../../../engine/declare/index.ts";
  import type { Ruleset } from "../../../engine/rules/index.ts";
  import { sceneAt } from "../../../engine/view/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { emptyReplay } from "../../models/replays/desk.svelte.ts";
  import { Playback } from "../../playback/playback.ts";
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

  const empty = $derived(emptyReplay(game, config));
  const vocabulary = $derived(now.vocabularyOf(empty));
  const look = $derived(now.lookOf(vocabulary));
  const { grid, symbols } = $derived(vocabulary.manifest);
  const pictured = $derived(symbols.filter(({ id }) => look.images.has(id) || look.iconOf(id)));
  /** Before its first round, a game's subtitle says how it pays. */
  const { subtitle } = $derived(
    sceneAt({ ...new Playback(empty).momentAt({ turn: 0, ms: 0, seq: 0 }), vocabulary }, look),
  );
  const isOpen = $derived(game === games.current && JSON.stringify(config) === JSON.stringify(desk.config));
  const facts = $derived([
    new Set(grid).size === 1 ? `${grid.length}×${grid[0]}` : grid.join("-"),
    subtitle.toLowerCase(),
    config.wand && "cards and jokers",
  ]);
</script>

<button aria-current={isOpen} {onclick}>
  <span class="row">
    <strong class="grow ellipsis" title={name}>{name}</strong>
    <small>{isOpen ? "open" : kept ? "kept" : ""}</small>
  </span>
  <span class="row">
    {#each (pictured.length > 0 ? pictured : symbols).slice(0, SYMBOLS_SHOWN) as { id } (id)}
      <SymbolIcon {id} {look} size={26} />
    {/each}
  </span>
  <span class="muted ellipsis">{facts.filter(Boolean).join(" · ")}</span>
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
