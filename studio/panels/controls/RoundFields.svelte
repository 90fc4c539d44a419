<script lang="ts">
  import Terminal from "@lucide/svelte/icons/square-terminal";
  import { LIMITS } from "../../../engine/declare/index.ts";
  import { playCommandFor } from "../../../engine/log/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { copyText } from "../../ui/files.ts";
  import WholeNumber from "../../ui/WholeNumber.svelte";

  const studio = getStudio();
  const { dealer, games, library, live, notices, now } = studio;
  const LONGEST_SHOWN = 90;

  const offers = $derived(
    games.all.map((game) => {
      const presets = Object.entries(game.presets).map(([name, value]) => ({ name, value }));
      return { game, configs: [...presets, ...library.configsOf(game.id).items].map((one) => ({ game, ...one })) };
    }),
  );
  const choices = $derived(offers.flatMap(({ configs }) => configs));
  const inUse = $derived(JSON.stringify(studio.config));
  const chosen = $derived(
    choices.findIndex(({ game, value }) => game === games.current && JSON.stringify(value) === inUse),
  );
  const started = $derived(now.turn[0]?.type === "RoundStarted" ? now.turn[0] : undefined);

  function start(at: number): void {
    const { game, value } = choices[at]!;
    void notices.attempt(() => studio.desk.startReplay(game, value));
  }

  async function copyCommand(): Promise<void> {
    const { header } = studio.replay;
    const start = studio.replay.startOf(now.turnIndex);
    const command = playCommandFor(games.need(header), header, started!, start, studio.project.atHand);
    await copyText(command);
    notices.info(`Copied: ${command.length > LONGEST_SHOWN ? `${command.slice(0, LONGEST_SHOWN)}…` : command}`);
  }
</script>

<div class="row fields">
  {#if !live.current}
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
  {/if}
  <label class="field preset" style:--characters={studio.config.name.length}>
    Preset <select
      title="A replay has one config, so choosing another starts a new replay"
      value={chosen}
      onchange={({ currentTarget }) => start(Number(currentTarget.value))}
    >
      {#if chosen < 0}<option value={-1} disabled>{studio.config.name} (this replay's)</option>{/if}
      {#each offers as { game, configs } (game.id)}
        <optgroup label={game.id}>
          {#each configs as choice, at (at)}<option value={choices.indexOf(choice)}>{choice.name}</option>{/each}
        </optgroup>
      {/each}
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
  .fields {
    --padding: 4px;
    flex: none;
    align-items: flex-end;
    gap: 4px;
    max-width: 100%;
    margin-left: auto;
  }

  .preset {
    grid-template-columns: clamp(78px, var(--characters) * 1ch + 36px, 122px);
    margin-left: 4px;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
