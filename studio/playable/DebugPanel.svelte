<!-- What `--debug` adds: the mode and its state, the seed, forces and overlays. -->
<script lang="ts">
  import Bug from "@lucide/svelte/icons/bug";
  import X from "@lucide/svelte/icons/x";
  import { MediaQuery } from "svelte/reactivity";
  import { LIMITS } from "../../engine/declare/index.ts";
  import { stateOf } from "../../engine/view/index.ts";
  import ForcePicker from "../panels/controls/ForcePicker.svelte";
  import { setDrafts } from "../ui/draft.svelte.ts";
  import WholeNumber from "../ui/WholeNumber.svelte";
  import type { Cabinet } from "./cabinet.svelte.ts";

  const { cabinet }: { cabinet: Cabinet } = $props();
  const { look, leftOut } = $derived(cabinet.build);
  const { next, overlays, refusal } = $derived(cabinet);

  /** Where it has a column of its own, it starts open. */
  let open = $state(new MediaQuery("min-width: 1180px").current);
  // svelte-ignore state_referenced_locally
  setDrafts(cabinet.drafts);

  const facts = $derived.by(() => {
    const { mode, round, spin, freeSpins, meters, values } = stateOf(cabinet.moment);
    return [
      ["Mode", mode],
      ["On show", round ? `round ${round.round} of seed ${round.seed}, spin ${spin?.spin ?? 0}` : "no round"],
      ["Feature", spin?.feature?.type ?? "none"],
      ...(freeSpins ? [["Spins left", `${freeSpins.left}, at ×${freeSpins.multiplier}`]] : []),
      ...Object.entries(meters).map(([name, { value, goal }]) => [name, goal === null ? value : `${value} of ${goal}`]),
      ...Object.entries(values),
    ];
  });

  function toggle(id: string): void {
    cabinet.overlays = overlays.includes(id) ? overlays.filter((other) => other !== id) : [...overlays, id];
  }
</script>

{#if open}
  <aside class="stack" aria-label="Debug">
    <div class="row">
      <h2 class="grow">Debug</h2>
      <button class="quiet icon" aria-label="Close the debug panel" onclick={() => (open = false)}><X /></button>
    </div>
    <h3>Next round</h3>
    <div class="row">
      <WholeNumber
        label="Seed"
        subject="next"
        value={next.seed}
        min={0}
        max={LIMITS.seed}
        width={10}
        bind:fault={cabinet.faults.seed}
        onchange={(seed) => seed !== next.seed && (cabinet.next = { seed, round: 1 })}
      />
      <WholeNumber
        label="Round"
        subject="next"
        value={next.round}
        min={1}
        bind:fault={cabinet.faults.round}
        onchange={(round) => (cabinet.next = { ...next, round })}
      />
    </div>
    <ForcePicker picks={cabinet.picks} {look} />
    {#if refusal?.holds()}<p class="bad" role="alert">{refusal.reason}</p>{/if}
    <label class="row">
      <input type="checkbox" checked={cabinet.keepForce} onchange={() => (cabinet.keepForce = !cabinet.keepForce)} />
      Keep the force for every round
    </label>
    <h3>Overlays</h3>
    <div class="row wrap">
      {#each look.overlays as { id, label } (id)}
        <button aria-pressed={overlays.includes(id)} data-repeats onclick={() => toggle(id)}>{label}</button>
      {/each}
    </div>
    <h3>State</h3>
    <dl>
      {#each facts as [name, value], at (at)}
        <dt class="muted">{name}</dt>
        <dd class="mono">{value}</dd>
      {/each}
    </dl>
    {#if leftOut.length > 0}
      <h3>Assets that are left out</h3>
      {#each leftOut as { path, reason }, at (at)}<p><span class="mono">{path}</span>: {reason}</p>{/each}
    {/if}
  </aside>
{:else}
  <button
    class={["round", { lit: cabinet.picks.force }]}
    aria-label="Debug"
    title="Debug"
    onclick={() => (open = true)}
  >
    <Bug />
  </button>
{/if}

<style>
  aside {
    --control: 32px;
    --radius: 6px;
    --force-wrap: wrap;
    z-index: 2;
    flex: none;
    width: 320px;
    padding: 8px 14px 14px;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    background: #15121d;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  aside > :global(*) {
    flex: none;
  }

  h3 {
    margin-top: 6px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 2px 12px;
  }

  .round {
    position: absolute;
    z-index: 2;
    top: calc(env(safe-area-inset-top) + 8px);
    right: calc(env(safe-area-inset-right) + 10px);
  }

  /* Over the game, and clear of Spin. */
  @media (width < 1180px) {
    aside {
      --control: 40px;
      position: absolute;
      top: calc(env(safe-area-inset-top) + 8px);
      left: calc(env(safe-area-inset-left) + 8px);
      max-width: calc(100% - 16px);
      max-height: calc(100% - 66px);
      border-radius: 12px;
    }

    aside :global([aria-label="Forced columns"] button) {
      width: 44px;
      height: 40px;
    }
  }

  /* Clear of Turbo. */
  @media (orientation: landscape) and (height < 360px) {
    .round {
      right: calc(env(safe-area-inset-right) + 84px);
    }
  }

  @media (orientation: portrait) {
    aside {
      max-height: calc(100% - 230px);
    }

    .round {
      right: calc(env(safe-area-inset-right) + 160px);
    }
  }
</style>
