<script lang="ts">
  import type { AnyConfig } from "../../../engine/declare/index.ts";
  import type { Ruleset } from "../../../engine/rules/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { configsOf } from "../../models/project/games.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import GameCard from "./GameCard.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { desk, games, library, notices, project } = getStudio();

  function start(game: Ruleset, config: AnyConfig): void {
    onclose();
    void notices.attempt(() => desk.startReplay(game, config));
  }
</script>

<Dialog title="Choose a game" width={760} {onclose}>
  {#each games.all as game (game.id)}
    <section class="stack" aria-label={game.id}>
      <h3>
        {game.title}
        {#if game.id !== game.title.toLowerCase()}<span>{game.id}</span>{/if}
        {#if game === project.game}<span class="own">this project's</span>{/if}
      </h3>
      <div class="cards">
        {#each configsOf(game, library) as { name, config, kept } (config)}
          <GameCard {game} {name} {config} {kept} onclick={() => start(game, config)} />
        {/each}
      </div>
    </section>
  {/each}
  <p class="muted">
    Each starts a new replay. The open one stays in the library.
    {#if !project.game}For a game of your own, run <code>npx arcana init my-game</code>.{/if}
  </p>
</Dialog>

<style>
  h3 {
    color: var(--text);
  }

  span {
    margin-left: 6px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }

  .own {
    color: var(--accent);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 10px;
  }
</style>
