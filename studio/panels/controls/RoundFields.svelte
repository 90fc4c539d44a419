<script lang="ts">
  import { LIMITS } from "../../../engine/declare/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { configsOf } from "../../models/project/games.svelte.ts";
  import { opensOnKeys } from "../../ui/opens-on-keys.ts";
  import WholeNumber from "../../ui/WholeNumber.svelte";

  const studio = getStudio();
  const { dealer, games, library, live, notices } = studio;

  const offers = $derived(
    games.all.map((game) => ({ game, configs: configsOf(game, library).map((one) => ({ game, ...one })) })),
  );
  const choices = $derived(offers.flatMap(({ configs }) => configs));
  const inUse = $derived(JSON.stringify(studio.config));
  const chosen = $derived(
    choices.findIndex(({ game, config }) => game === games.current && JSON.stringify(config) === inUse),
  );

  function start(at: number): void {
    const { game, config } = choices[at]!;
    void notices.attempt(() => studio.desk.startReplay(game, config));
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
      width={3}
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
      {@attach opensOnKeys}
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
