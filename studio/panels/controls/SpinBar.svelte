<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { formatNumber } from "../../../engine/events/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import LiveStatus from "./LiveStatus.svelte";

  const studio = getStudio();
  const { dealer, live, now } = studio;
  const watchOnly = $derived(studio.watchOnly || live.current !== undefined);
  /** Of the round that the other meters show. */
  const roundBet = $derived((now.state.round ?? now.replay.turns[now.turnIndex]?.round)?.bet);
  /** At the replay's end the next round is all that is left to show. */
  const bet = $derived(now.seq === now.replay.length ? dealer.bet : (roundBet ?? dealer.bet));
</script>

{#snippet meter(label: string, value: number, caption: string = label)}
  <div class="meter" role="group" aria-label={label}>
    <span aria-hidden="true">{caption}</span><b>{formatNumber(value)}</b>
  </div>
{/snippet}

<div class="bar">
  <div class="side">
    {@render meter("Balance", now.state.balance)}
    {#if watchOnly}
      {@render meter("Bet", roundBet ?? 0)}
    {:else}
      <div class="row bet">
        <button class="quiet icon" data-repeats aria-label="Lower the bet" {...does(studio, "lowerBet")}>
          <Minus />
        </button>
        {@render meter("Bet", bet, roundBet === undefined || bet === roundBet ? "Bet" : "Next bet")}
        {#if bet !== dealer.bet}<small class="muted">next {formatNumber(dealer.bet)}</small>{/if}
        <button class="quiet icon" data-repeats aria-label="Raise the bet" {...does(studio, "raiseBet")}>
          <Plus />
        </button>
      </div>
    {/if}
  </div>
  {#if live.current}<LiveStatus recording={live.current} />{/if}
  {#if !watchOnly}<button
      class={["spin", { idle: !studio.games.current }]}
      data-repeats
      {...does(studio, "spin")}
      {...studio.games.lacking && { title: studio.games.lacking }}
    >
      Spin
    </button>{/if}
  {#if !watchOnly && dealer.price !== undefined}
    <button class="buy" {...does(studio, "buy")}>
      Buy <small>{formatNumber(dealer.price)}</small>
    </button>
  {/if}
  <div class="side after">
    {@render meter("Win", now.state.round?.win ?? 0)}
    {#if !watchOnly}
      <div class="row">
        <button aria-label="Autoplay" {...does(studio, "autoplay")}> Auto </button>
        <button aria-label="Add credits" {...does(studio, "addCredits")}><Plus />Credits</button>
      </div>
    {/if}
  </div>
</div>

<style>
  .bar,
  .side {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px clamp(8px, 2.4cqw, 26px);
  }

  .bar {
    padding: 2px 10px 10px;
  }

  .side {
    flex: 1 1 0;
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .after {
    justify-content: flex-start;
  }

  .bar:not(:has(.spin)) .side {
    flex: none;
  }

  .meter {
    display: grid;
    min-width: 64px;
    text-align: center;
  }

  .meter span {
    color: var(--muted);
    font-size: 11px;
  }

  b {
    color: #f6e6b8;
    font: 700 20px/1.15 var(--display);
  }

  .bet {
    position: relative;
    align-items: flex-end;
    gap: 0;
  }

  .bet small {
    position: absolute;
    inset: 100% 0 auto;
    font-size: 11px;
    line-height: 1;
    text-align: center;
  }

  .bet .meter {
    min-width: 46px;
  }

  /* It stays put when a long figure wraps the meters beside it. */
  .spin {
    align-self: flex-end;
    width: clamp(104px, 18cqw, 152px);
    height: 46px;
    border: 1px solid #f7e3a1;
    border-radius: 23px;
    background: linear-gradient(#f4dc8c, #bd8b32);
    color: #2a1a05;
    font: 700 20px var(--display);
    letter-spacing: 0.14em;
    text-transform: uppercase;
    box-shadow: 0 4px 22px #e8c56c33;
  }

  /* The room for it comes from the gaps and the shorter side, so that the bar stays one line. */
  .bar:has(.buy),
  .bar:has(.buy) .side {
    column-gap: clamp(8px, 1.4cqw, 26px);
  }

  .bar:has(.buy) .after {
    flex-grow: 1.2;
  }

  .buy {
    flex: none;
    align-self: flex-end;
    height: 46px;
    flex-direction: column;
    gap: 0;
    border-color: var(--gold);
    border-radius: 14px;
    color: var(--gold);
    font-weight: 600;
    line-height: 1.15;
  }

  .buy small {
    font-weight: 400;
  }

  /* It can still be pressed, and then says which rules it needs. */
  .idle {
    opacity: 0.45;
  }

  .spin:hover {
    filter: brightness(1.08);
  }

  .spin:active {
    translate: 0 1px;
  }

  @media (width >= 900px) and (height < 800px) {
    .bar {
      padding-top: 0;
    }

    .spin,
    .buy {
      height: 36px;
    }
  }
</style>
