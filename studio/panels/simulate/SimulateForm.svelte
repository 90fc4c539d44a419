<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { LIMITS } from "../../../engine/declare/index.ts";
  import { counted } from "../../../engine/events/index.ts";
  import { examplePattern } from "../../../engine/pattern/index.ts";
  import { exampleVariation } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import PatternInput from "../../ui/PatternInput.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import WholeNumber from "../../ui/WholeNumber.svelte";
  import { MOST_FOUND, TOOLS } from "../../models/maths/simulator.svelte.ts";
  import ForcePicker from "../controls/ForcePicker.svelte";

  const studio = getStudio();
  const { simulator } = studio;
  const ACTIONS = { Rounds: "Run the simulation", Return: "Compute the return", Find: "Search" };

  const { tool, game, chosen, vocabulary, wandOnOffer } = $derived(simulator);
  const pattern = new Draft(() => ({ key: `simulation of ${game.id}: pattern`, value: examplePattern(vocabulary) }));
  const vary = new Draft(() => ({ key: `simulation of ${game.id}: vary`, value: "" }));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void studio.notices.attempt(() => simulator.start({ pattern: pattern.text, vary: vary.text }));
  }
</script>

{#snippet whole(
  label: string,
  key: "seed" | "from" | "betPerLine" | "rounds" | "seconds" | "limit",
  min = 1,
  max?: number,
)}
  <WholeNumber
    {label}
    subject="simulation"
    value={simulator[key]}
    {min}
    {max}
    width={16}
    onchange={(value) => (simulator[key] = value)}
  />
{/snippet}

<form aria-label="What to simulate" {onsubmit}>
  <h2 class="visually-hidden">What to simulate</h2>
  <div class="section"><Tabs label="Tools" names={TOOLS} bind:selected={simulator.tool} /></div>

  <div class="section">
    <h3>The game</h3>
    <label class="field">
      Config
      <select value={chosen.key} onchange={({ currentTarget }) => (simulator.source = currentTarget.value)}>
        {#each simulator.choices as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
    </label>
    <div class="row wrap">
      {@render whole("Seed", "seed", 0, LIMITS.seed)}
      {#if tool !== "Return"}{@render whole("Bet per line", "betPerLine")}{/if}
    </div>
    {#if tool !== "Return"}
      <div class="force" role="group" aria-label="Force">
        <span class="muted">{simulator.picks.force ? "Every round is forced" : "Nothing is forced"}</span>
        <ForcePicker picks={simulator.picks} look={studio.now.lookOf(vocabulary)} />
      </div>
    {/if}
    {#if wandOnOffer}
      <label class="tick muted">
        <input type="checkbox" bind:checked={simulator.holdsWand} />
        Hold the open replay's {counted(wandOnOffer.deck.length, "card")} and {counted(
          wandOnOffer.jokers.length,
          "joker",
        )}
      </label>
    {:else if chosen.config.wand}
      <p class="muted">
        The wand is empty. To simulate cards and jokers, add them to the open replay in the Wand view.
      </p>
    {/if}
  </div>

  <div class="section">
    <h3>The run</h3>
    {#if tool === "Return"}
      {@render whole("Seconds at most", "seconds")}
      <label class="field">
        Vary one setting (optional)
        <input class="mono" placeholder={exampleVariation(chosen.config)} spellcheck="false" bind:value={vary.text} />
      </label>
    {:else}
      {#if tool === "Find"}
        <PatternInput label="Pattern" {vocabulary} bind:text={pattern.text} />
        {@render whole("Matches wanted", "limit", 1, MOST_FOUND)}
      {/if}
      <div class="row wrap">
        {@render whole(tool === "Find" ? "Rounds at most" : "Rounds", "rounds")}
        {@render whole("From round", "from")}
      </div>
    {/if}
    <button class="primary"><Play />{ACTIONS[tool]}</button>
  </div>
</form>

<style>
  form {
    border-right: 1px solid var(--line);
    background: var(--panel);
    overflow-y: auto;
  }

  .force {
    --force-wrap: wrap;
    font-size: 12px;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .primary {
    min-height: 34px;
    margin-top: 6px;
  }
</style>
