<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { featureOfTarot, titleOf } from "../../../engine/config/vocabulary.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { colourOf } from "../../art/colours.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import RoundFields from "./RoundFields.svelte";

  const studio = getStudio();
  const { dealer } = studio;
  const TRIGGERING_COLUMNS = [1, 3];

  const tarots = $derived(studio.config.symbols.filter(({ tier }) => tier === "TAROT").map(({ id }) => id));
  let picked: string | undefined = $state();
  /** The tarot that a click on a column puts there. */
  const inHand = $derived(
    picked && tarots.includes(picked) ? picked : (dealer.tarots.find((tarot) => tarot) ?? tarots[0]),
  );

  function nameOf(tarot: string): string {
    const feature = featureOfTarot(tarot);
    return feature ? titleOf(feature) : tarot;
  }

  /** A card forces its feature at once. With Shift it only goes in the hand, to mix with what is there. */
  function pick(tarot: string, { shiftKey }: MouseEvent): void {
    const again = tarot === inHand && dealer.tarots.includes(tarot);
    picked = tarot;
    if (shiftKey) return;
    const columns = dealer.tarots.flatMap((forced, col) => (forced ? [col] : []));
    const wanted = columns.length >= 2 ? columns : TRIGGERING_COLUMNS;
    dealer.tarots = dealer.tarots.map((_, col) => (!again && wanted.includes(col) ? tarot : null));
  }

  function toggle(col: number): void {
    dealer.tarots = dealer.tarots.with(col, dealer.tarots[col] === inHand ? null : (inHand ?? null));
  }
</script>

<div class="bar">
  <div class="row force" role="group" aria-label="Force">
    <div class="row cards">
      {#each tarots as tarot (tarot)}
        <button
          class="card"
          style:--colour={colourOf(tarot)}
          aria-label="Force {nameOf(tarot)}"
          title="Force {nameOf(tarot)}. Shift-click, then click columns, to mix tarots."
          aria-pressed={dealer.tarots.includes(tarot)}
          onclick={(event) => pick(tarot, event)}
        >
          <SymbolIcon id={tarot} size={24} /><span class="ellipsis">{nameOf(tarot)}</span>
        </button>
      {/each}
    </div>
    <div class="row columns">
      <span class="muted word ellipsis">Force{inHand && picked ? ` ${nameOf(inHand)}` : ""} on columns</span>
      {#each dealer.tarots as tarot, col (col)}
        <button
          class="column"
          style:--colour={tarot && colourOf(tarot)}
          aria-label="Column {col}{tarot ? `: ${nameOf(tarot)}` : ''}"
          aria-pressed={tarot !== null}
          disabled={!inHand}
          onclick={() => toggle(col)}
        >
          {#if tarot}<SymbolIcon id={tarot} size={18} />{:else}{col}{/if}
        </button>
      {/each}
    </div>
    <div class="stack options">
      <label class="row muted" title="Force every round, not only the next">
        <input type="checkbox" bind:checked={dealer.keepForce} />Keep on
      </label>
      <button class="quiet" aria-label="Clear the force" disabled={!dealer.force} onclick={() => dealer.clearForce()}>
        <X />Clear
      </button>
    </div>
  </div>
  <RoundFields />
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 8px;
    padding: 4px 10px 4px 8px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  .force {
    max-width: 100%;
    overflow-x: auto;
    padding: 3px;
  }

  .cards {
    gap: 3px;
  }

  .columns {
    position: relative;
    gap: 4px;
    padding-top: 17px;
  }

  .word {
    position: absolute;
    top: 0;
    max-width: 100%;
    font-size: 11px;
  }

  .card,
  .column {
    background: var(--backdrop);
  }

  .card {
    flex-direction: column;
    gap: 2px;
    width: 64px;
    height: 47px;
    padding: 0 2px;
    border-color: color-mix(in srgb, var(--colour) 45%, var(--panel));
    color: var(--colour);
    font-size: 10px;
    font-weight: 600;
    line-height: 12px;
  }

  .card span {
    max-width: 100%;
  }

  .column {
    width: 26px;
    height: 30px;
    padding: 0;
    border: 1px dashed var(--line-strong);
    color: var(--muted);
    font-size: 11px;
  }

  .card[aria-pressed="true"],
  .column[aria-pressed="true"] {
    border: 1px solid var(--colour);
    background: color-mix(in srgb, var(--colour) 16%, var(--backdrop));
    box-shadow: 0 0 0 1px var(--colour);
  }

  .options {
    gap: 0;
    font-size: 12px;
    white-space: nowrap;
  }

  .options label,
  .options button {
    justify-content: flex-start;
    gap: 5px;
    min-height: 24px;
    padding: 0 2px;
  }

  .options button {
    gap: 3px;
    border: 0;
  }

  /* The cards narrow before the bar would wrap, and take height from the game. */
  @container (width < 810px) {
    .card {
      width: auto;
      min-width: 34px;
      max-width: 64px;
    }
  }
</style>
