<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import Download from "@lucide/svelte/icons/download";
  import Maximize from "@lucide/svelte/icons/maximize";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { counted, formatNumber } from "../../engine/events/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import { download, fileStem } from "../ui/files.ts";
  import type { SheetProps } from "./cabinet.svelte.ts";
  import type { Earlier } from "./sittings.ts";

  const { cabinet, onclose }: SheetProps = $props();
  const { ledger, sittings, build, ready } = $derived(cabinet);
  const rounds = $derived(cabinet.phase && ledger.rounds);
  const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

  let earlier: Earlier[] = $state.raw([]);
  /** The id of the sitting whose deletion waits for a second press. */
  let doomed: number | undefined = $state();
  let restarting = $state(false);

  /** Where storage is blocked, there are none. */
  async function list(): Promise<void> {
    const all = await sittings.list(build.game.id).catch(() => []);
    earlier = all.filter(({ id }) => id !== ledger.id);
  }

  function save(text: string[]): void {
    download(`${fileStem(build.title)}.arcana.jsonl`, new Blob(text));
  }

  async function saveThis(): Promise<void> {
    await cabinet.catchUp();
    save(ledger.text);
  }

  function closeAnd(action: () => unknown): void {
    onclose();
    action();
  }

  function toggleFullScreen(): Promise<void> {
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }

  void list();
</script>

<Dialog title={build.title} width={420} {onclose}>
  <section class="stack">
    <button class="primary" onclick={saveThis}><Download />Save the replay</button>
    <p class="muted">
      All that you have played: {counted(rounds, "round")}. Send it with a report, and it opens in the studio.
    </p>
  </section>
  <section class="stack">
    <button disabled={!ready} onclick={() => closeAnd(() => cabinet.addCredits())}>
      <Coins />Add {formatNumber(cabinet.topUp)} credits
    </button>
    {#if document.fullscreenEnabled}
      <button onclick={() => closeAnd(toggleFullScreen)}><Maximize />Full screen</button>
    {/if}
    {#if restarting}
      <button class="warn" disabled={!ready} onclick={() => closeAnd(() => cabinet.startOver())}>
        <RotateCcw />Yes, back to the first round
      </button>
    {:else}
      <button disabled={!ready || rounds === 0} onclick={() => (restarting = true)}><RotateCcw />Start over</button>
    {/if}
  </section>
  {#if earlier.length > 0}
    <section class="stack">
      <h3>Earlier play, and other builds</h3>
      {#each earlier as sitting (sitting.id)}
        {const name = $derived(`${counted(sitting.last.rounds, "round")}, ${dates.format(sitting.last.time)}`)}
        <div class="row">
          <span class="grow">{name}</span>
          <button class="icon" aria-label="Download {name}" onclick={async () => save(await sittings.textOf(sitting))}>
            <Download />
          </button>
          {#if doomed === sitting.id}
            <button class="bad" onclick={() => sittings.delete(sitting).then(list)}>Delete it</button>
          {:else}
            <button class="icon" aria-label="Delete {name}" onclick={() => (doomed = sitting.id)}><Trash /></button>
          {/if}
        </div>
      {/each}
    </section>
  {/if}
</Dialog>

<style>
  p,
  span {
    font-size: 13px;
  }
</style>
