<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import Stage from "../controls/Stage.svelte";
  import Transport from "../transport/Transport.svelte";
  import CastArithmetic from "./CastArithmetic.svelte";
  import JournalPanel from "./JournalPanel.svelte";
  import WandBuilder from "./WandBuilder.svelte";

  const studio = getStudio();
  const rules = $derived(studio.config.wand);
  const game = $derived(studio.games.current ?? studio.games.forNewReplay);
  const preset = $derived(Object.values(game.presets).find(({ wand }) => wand));
  const catalogue = $derived(rules ?? preset?.wand);
</script>

<div class="columns">
  {#if rules}
    <section class="side" aria-label="Deck and jokers"><WandBuilder {rules} /></section>
    <div class="middle">
      <div class="stage"><Stage /></div>
      <CastArithmetic />
    </div>
  {:else}
    <div class="middle">
      <div class="stack invitation">
        <h2>This replay has no wand</h2>
        <p class="muted">
          With a wand, every winning spin is a cast. A deck of tagged cards and a rack of jokers raise its win, and the
          journal keeps what you discover.
        </p>
        <button class="primary" disabled={!preset} onclick={() => studio.desk.startReplay(game, preset!, "Wand")}>
          Start a wand replay
        </button>
      </div>
    </div>
  {/if}
  {#if catalogue}<section class="side journal" aria-label="Journal"><JournalPanel rules={catalogue} /></section>{/if}
</div>
{#if rules}<div class="dock"><Transport /></div>{/if}

<style>
  .columns,
  .stage {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .side,
  .middle {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .middle {
    flex: 1;
  }

  .side {
    flex: 0 0 clamp(300px, 23vw, 380px);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .journal {
    border-right: 0;
    border-left: 1px solid var(--line);
    overflow-y: auto;
  }

  .dock {
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .invitation {
    align-items: center;
    gap: 12px;
    max-width: 420px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }

  @media (width < 900px) {
    .columns {
      display: contents;
    }

    .side,
    .middle {
      flex: none;
    }

    .middle {
      order: -2;
    }

    .dock {
      order: -1;
    }
  }
</style>
