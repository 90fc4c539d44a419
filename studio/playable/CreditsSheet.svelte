<!-- The way on when the balance does not cover a round. -->
<script lang="ts">
  import { formatNumber } from "../../engine/events/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import type { SheetProps } from "./cabinet.svelte.ts";

  const { cabinet, onclose }: SheetProps = $props();
  const lower = $derived(cabinet.bets.findLast((bet) => cabinet.costAt(bet) <= cabinet.balance));

  function add(): void {
    onclose();
    void cabinet.addCredits();
  }

  function lowerBet(): void {
    cabinet.betPerLine = lower!;
    onclose();
  }
</script>

<Dialog title="Not enough credits" width={400} {onclose}>
  <p>Your balance is {formatNumber(cabinet.balance)}. It is play money, so have some more.</p>
  <button class="primary" onclick={add}>Add {formatNumber(cabinet.topUp)} credits</button>
  {#if lower !== undefined && cabinet.bet > cabinet.balance}
    <button onclick={lowerBet}>Bet {formatNumber(cabinet.costAt(lower))} instead</button>
  {/if}
</Dialog>
