<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { fade } from "svelte/transition";
  import { GOLD, SCENERY } from "../../engine/view/index.ts";
  import { pressOnce } from "../ui/presses.ts";
  import AutoplaySheet from "./AutoplaySheet.svelte";
  import BuySheet from "./BuySheet.svelte";
  import type { Cabinet } from "./cabinet.svelte.ts";
  import Console from "./Console.svelte";
  import CreditsSheet from "./CreditsSheet.svelte";
  import DebugPanel from "./DebugPanel.svelte";
  import MenuSheet from "./MenuSheet.svelte";
  import Painted from "./Painted.svelte";
  import RulesSheet from "./RulesSheet.svelte";

  const { cabinet }: { cabinet: Cabinet } = $props();
  const SHEETS = { menu: MenuSheet, rules: RulesSheet, autoplay: AutoplaySheet, buy: BuySheet, credits: CreditsSheet };
  const Sheet = $derived(cabinet.sheet && SHEETS[cabinet.sheet]);
  // Painting a sharp backdrop costs frames, so the stock glow is soft, and a user's image keeps to one tone.
  const hasOwnBackground = $derived(cabinet.build.art.lengths.get(SCENERY.background) === 1);
  const tone = $derived(hasOwnBackground ? GOLD : cabinet.scene.tone);
  let toldUnsaved = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    if (event.code !== "Space" || cabinet.sheet || (event.target as Element).closest("button, input, summary")) return;
    event.preventDefault();
    if (!event.repeat) cabinet.press();
  }
</script>

<svelte:window {onkeydown} onfocus={() => cabinet.catchUp()} {@attach pressOnce} />
<svelte:document onvisibilitychange={() => (document.hidden ? cabinet.hide() : cabinet.catchUp())} />

{#snippet notice(text: string, dismiss: () => void)}
  <div class="row notice" role="alert">
    <p class="grow">{text}</p>
    <button class="quiet icon" aria-label="Dismiss" onclick={dismiss}><X /></button>
  </div>
{/snippet}

{#key tone}
  <div class="backdrop" transition:fade>
    <Painted art={{ kind: "backdrop", colour: tone }} build={cabinet.build} density={hasOwnBackground ? 2 : 1} />
  </div>
{/key}
<div class="game">
  <div class="grow"><Console {cabinet} /></div>
  {#if cabinet.build.playable.debug}<DebugPanel {cabinet} />{/if}
</div>
{#if cabinet.fault}
  {@render notice(`That could not be played, and nothing was bet: ${cabinet.fault}`, () => (cabinet.fault = ""))}
{:else if cabinet.unsaved && !toldUnsaved}
  {@render notice(
    "This browser's storage is full or blocked, so a reload would lose your latest rounds. Save the replay from the menu to keep them.",
    () => (toldUnsaved = true),
  )}
{/if}
{#if Sheet}<Sheet {cabinet} onclose={() => (cabinet.sheet = undefined)} />{/if}

<style>
  .backdrop,
  .game {
    position: fixed;
    inset: 0;
  }

  .game {
    display: flex;
  }

  .notice {
    position: fixed;
    z-index: 3;
    inset: calc(env(safe-area-inset-top) + 60px) 12px auto;
    max-width: 520px;
    margin: auto;
    padding: 8px 4px 8px 14px;
    border: 1px solid var(--warn);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
