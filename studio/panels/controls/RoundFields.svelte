<script lang="ts">
  import Terminal from "@lucide/svelte/icons/square-terminal";
  import { presets } from "../../../engine/config/presets.ts";
  import { LIMITS } from "../../../engine/config/vocabulary.ts";
  import { playCommandFor } from "../../../engine/log/command-line.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { copyText } from "../../ui/files.ts";
  import WholeNumber from "../../ui/WholeNumber.svelte";

  const studio = getStudio();
  const { dealer, library, notices, now } = studio;
  const LONGEST_SHOWN = 90;

  const choices = $derived([
    ...Object.entries(presets).map(([name, value]) => ({ name, value })),
    ...library.configs.items,
  ]);
  const inUse = $derived(JSON.stringify(studio.config));
  const chosen = $derived(choices.findIndex(({ value }) => JSON.stringify(value) === inUse));
  const started = $derived(now.turn[0]?.type === "RoundStarted" ? now.turn[0] : undefined);

  async function copyCommand(): Promise<void> {
    const command = playCommandFor(studio.replay.header, started!, studio.replay.startOf(now.turnIndex));
    await copyText(command);
    notices.info(`Copied: ${command.length > LONGEST_SHOWN ? `${command.slice(0, LONGEST_SHOWN)}…` : command}`);
  }
</script>

<div class="row fields">
  <WholeNumber
    label="Seed"
    subject="next round"
    value={dealer.seed}
    min={0}
    max={LIMITS.seed}
    width={5}
    bind:fault={dealer.faults.seed}
    onchange={(seed) => dealer.setSeed(seed)}
  />
  <WholeNumber
    label="Round"
    subject="next round"
    value={dealer.round}
    min={1}
    width={3}
    bind:fault={dealer.faults.round}
    onchange={(round) => dealer.setRound(round)}
  />
  <label class="field preset">
    Preset <select
      title="A replay has one config, so choosing another starts a new replay"
      value={chosen}
      onchange={({ currentTarget }) => studio.desk.startReplay(choices[Number(currentTarget.value)]!.value)}
    >
      {#if chosen < 0}<option value={-1} disabled>{studio.config.name} (this replay's)</option>{/if}
      {#each choices as { name }, at (at)}<option value={at}>{name}</option>{/each}
    </select>
  </label>
  <button
    class="icon"
    aria-label="Copy the command that plays this round"
    title="Copy the command that plays this round"
    disabled={!started}
    onclick={() => notices.attempt(copyCommand)}
  >
    <Terminal />
  </button>
</div>

<style>
  /* Whether the bar wraps goes by this basis alone, so a long seed narrows the preset and moves nothing else. */
  .fields {
    --padding: 4px;
    flex: 1 1 190px;
    align-items: flex-end;
    justify-content: flex-end;
    gap: 4px;
    min-width: 0;
  }

  .fields > :global(label) {
    grid-template-columns: minmax(0, auto);
    min-width: 33px;
  }

  .fields :global(input) {
    max-width: 100%;
  }

  .fields > .preset {
    flex: 0 1000 84px;
    min-width: 38px;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
