<script lang="ts">
  import { formatNumber } from "../../engine/events/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import type { SheetProps } from "./cabinet.svelte.ts";
  import Painted from "./Painted.svelte";

  const { cabinet, onclose }: SheetProps = $props();
  const { build } = $derived(cabinet);
  const feature = $derived(build.game.buys!);
  const emblem = $derived(build.look.emblemOf(feature));
  const price = $derived(formatNumber(cabinet.price!));

  function buy(): void {
    onclose();
    void cabinet.spin({ buy: true });
  }
</script>

<Dialog title={build.look.titleOf(feature)} width={400} {onclose}>
  <div class="row">
    {#if emblem}<Painted art={{ kind: "emblem", ...emblem }} {build} />{/if}
    <p>
      <strong>{price}</strong>
      It starts at once, and costs {formatNumber(cabinet.config.buy!.cost)} times your bet of {formatNumber(
        cabinet.bet,
      )}.
    </p>
  </div>
  <div class="choices">
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={buy}>Buy for {price}</button>
  </div>
</Dialog>

<style>
  .row {
    --side: 88px;
    gap: 18px;
  }

  strong {
    display: block;
    color: var(--gold);
    font: 700 32px var(--display);
  }
</style>
