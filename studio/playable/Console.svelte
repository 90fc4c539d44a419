<!-- The stage and all that is round it, for a desktop and for a phone held either way. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Menu from "@lucide/svelte/icons/menu";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import VolumeX from "@lucide/svelte/icons/volume-x";
  import { formatNumber } from "../../engine/events/index.ts";
  import type { Cabinet } from "./cabinet.svelte.ts";
  import Meter from "./Meter.svelte";
  import SpinButtons from "./SpinButtons.svelte";
  import Stage from "./Stage.svelte";
  import { statusOf } from "./status.ts";

  const { cabinet }: { cabinet: Cabinet } = $props();
  const { ready, sound, price, win } = $derived(cabinet);

  /** A clicked button takes no focus, so that Space goes on spinning. */
  function onmousedown(event: MouseEvent): void {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  }
</script>

{#snippet betStep(step: 1 | -1, label: string, Icon: typeof Plus)}
  {const bet = $derived(cabinet.betBeside(step))}
  <button
    class="round"
    aria-label={label}
    title={label}
    data-repeats
    disabled={!ready || bet === undefined}
    onclick={() => (cabinet.betPerLine = bet!)}
  >
    <Icon />
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<main {onmousedown}>
  <h1 class="visually-hidden">{cabinet.build.title}</h1>
  <Stage {cabinet} />
  <div class="bar"></div>
  <p class="legend play-money">Play money</p>
  <p class={["status ellipsis", { result: cabinet.phase === "idle" && win > 0 }]} role="status">{statusOf(cabinet)}</p>
  <div class="row play"><SpinButtons {cabinet} /></div>
  <div class="row balance"><Meter label="Balance" amount={cabinet.balance} /></div>
  <div class="row win"><Meter label="Win" amount={win} lit={win > 0} /></div>
  <div class="row bet">
    {@render betStep(-1, "Lower the bet", Minus)}
    <Meter label="Bet" amount={cabinet.bet} />
    {@render betStep(1, "Raise the bet", Plus)}
  </div>
  {#if price !== undefined}
    <button class="buy" disabled={!ready} onclick={() => (cabinet.sheet = "buy")}>
      <span class="legend">Buy</span>
      {formatNumber(price)}
    </button>
  {/if}
  <div class="row tools">
    <button class="round" aria-label="Menu" title="Menu" onclick={() => (cabinet.sheet = "menu")}><Menu /></button>
    <button
      class="round"
      aria-label="Paytable and rules"
      title="Paytable and rules"
      onclick={() => (cabinet.sheet = "rules")}
    >
      <BookOpen />
    </button>
    <button
      class="round"
      aria-label="Sound"
      title="Sound"
      aria-pressed={sound}
      data-repeats
      onclick={() => cabinet.setSound(!sound)}
    >
      {#if sound}<Volume2 />{:else}<VolumeX />{/if}
    </button>
  </div>
</main>

<style>
  main {
    --figure: 24px;
    --spin: 96px;
    --zoom: 1;
    --meter: minmax(0, calc(210px * var(--zoom)));
    position: relative;
    display: grid;
    grid-template:
      "stage stage stage stage stage stage stage stage" 1fr
      ". tools balance win bet buy play ." calc(84px * var(--zoom))
      / minmax(12px, 1fr) auto var(--meter) var(--meter) minmax(170px, calc(220px * var(--zoom))) auto auto minmax(
        12px,
        1fr
      );
    height: 100%;
    padding: var(--safe);
    user-select: none;
    -webkit-user-select: none;
  }

  /* It runs on under a phone's rounded corners and its home bar. */
  .bar {
    grid-area: -2 / 1 / -1 / -1;
    margin: 0 calc(-1 * env(safe-area-inset-right)) calc(-1 * env(safe-area-inset-bottom))
      calc(-1 * env(safe-area-inset-left));
    border-top: 1px solid var(--rim);
    background: linear-gradient(#1a1128e6, #0a0610f2);
  }

  .play-money {
    z-index: 1;
    grid-area: 1 / 1 / 2 / -1;
    place-self: start;
    margin: 12px;
    padding: 4px 10px;
    border: 1px solid var(--rim);
    border-radius: 12px;
    background: var(--glass);
  }

  .status {
    z-index: 1;
    grid-area: stage;
    place-self: end center;
    max-width: 90%;
    margin-bottom: 3px;
    padding: 0 10px;
    border-radius: 11px;
    background: var(--glass);
    color: var(--cream);
    font-size: 14px;
  }

  .tools {
    grid-area: tools;
  }

  .balance {
    grid-area: balance;
  }

  .win {
    grid-area: win;
  }

  .bet {
    grid-area: bet;
    gap: 2px;
  }

  .play {
    z-index: 1;
    grid-area: play;
    justify-content: center;
    gap: 14px;
  }

  .buy {
    grid-area: buy;
    flex-direction: column;
    place-self: center;
    gap: 0;
    min-width: 64px;
    height: 48px;
    border-color: #ff9f6b;
    border-radius: 14px;
    background: linear-gradient(#b8402e, #711d2c);
    color: #fff;
    font-weight: 700;
    line-height: 1.2;
  }

  .buy .legend {
    color: inherit;
  }

  @media (orientation: landscape) and (height > 520px) and (width >= 820px) {
    .play,
    .buy {
      margin-left: 24px;
    }

    .play :global(.spin) {
      margin-top: -30px;
    }
  }

  /* On a large screen, the controls grow with the picture. The stage, which is not of this file, sizes itself. */
  @media (orientation: landscape) and (width >= 1700px) and (height >= 900px) {
    main {
      --zoom: 1.3;
    }

    main > * {
      zoom: var(--zoom);
    }
  }

  /* Sideways, height is scarce, and the thumbs are at the two ends. */
  @media (orientation: landscape) and ((height <= 520px) or (width < 820px)) {
    main {
      --figure: 17px;
      --spin: 76px;
      grid-template:
        "tools stage stage stage play" 1fr
        "buy stage stage stage play" auto
        "money balance win bet bet" 50px
        / 84px 1fr 1fr 102px 100px;
    }

    .tools,
    .play {
      flex-direction: column;
      justify-content: center;
    }

    .bet {
      padding-right: 12px;
    }

    .buy {
      margin-bottom: 12px;
      padding: 0 4px;
    }

    .status {
      margin-bottom: 0;
      font-size: 12px;
      line-height: 1.3;
    }

    /* It would run into the picture's own plate, which says the same. */
    .result {
      opacity: 0;
    }

    .play-money {
      grid-area: money;
      place-self: center;
      margin: 0;
      border: 0;
      background: none;
      text-align: center;
    }
  }

  @media (orientation: portrait) {
    main {
      --figure: 20px;
      --spin: clamp(72px, 11dvh, 112px);
      grid-template:
        "money buy tools" 60px
        "stage stage stage" 1fr
        "status status status" 24px
        "play play play" calc(var(--spin) + clamp(12px, 15dvh - 84px, 56px))
        "balance win bet" 68px
        / 1fr 1fr minmax(168px, 1fr);
    }

    .play-money {
      grid-area: money;
      place-self: center start;
      margin: 0 0 0 12px;
      font-size: min(11px, 2.9vw);
      white-space: nowrap;
    }

    .tools {
      justify-content: end;
      gap: 6px;
      padding-right: 10px;
    }

    .status {
      grid-area: status;
    }

    .play {
      gap: clamp(10px, 4vw - 2px, 32px);
    }

    .buy {
      z-index: 1;
      grid-area: play;
      justify-self: start;
      min-width: 56px;
      margin-left: 8px;
      padding: 0 4px;
      font-size: 13px;
    }

    .bet {
      padding-right: 8px;
    }
  }
</style>
