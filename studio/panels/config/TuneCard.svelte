<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { examplePaths, progressText, quantitiesOf } from "../../../engine/tuning/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Card from "../../ui/Card.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import Progress from "../../ui/Progress.svelte";
  import TuneResult from "./TuneResult.svelte";

  const { configEditor: editor, notices, tuner } = getStudio();
  const id = $props.id();

  const { game, config } = $derived(editor);
  const { run, tuned } = $derived(tuner);
  const paths = $derived(examplePaths({ game, config }));
  const draftOf = (field: string, value: () => string): Draft =>
    new Draft(() => ({ key: `tuning of ${game.id}: ${field}`, value: value() }));
  const rtp = draftOf("return", () => "94%");
  const targets = draftOf("targets", () => "");
  const adjust = draftOf("adjust", () => paths[0]!);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void notices.attempt(() => tuner.start({ rtp: rtp.text, targets: targets.text, adjust: adjust.text }));
  }
</script>

<div class="tune">
  <Card title="Tune" note="the smallest change that meets these targets">
    <button class="quiet icon close" aria-label="Close the tuning" onclick={() => tuner.close()}><X /></button>
    <form {onsubmit}>
      <label class="field">Return to reach <input class="mono" autocomplete="off" bind:value={rtp.text} /></label>
      <label class="field">
        Other targets (optional)
        <input
          class="mono"
          list="{id}-targets"
          placeholder={game.features.length > 0 ? "features.share=30% hitRate=40%" : "hitRate=40% deviation=8"}
          spellcheck="false"
          bind:value={targets.text}
        />
      </label>
      <label class="field">
        What may change
        <input class="mono" list="{id}-paths" spellcheck="false" bind:value={adjust.text} />
      </label>
      <label class="tick muted" title="No symbol passes another in rarity, or in pay">
        <input type="checkbox" bind:checked={tuner.keepsOrder} />Keep the order
      </label>
      <button class="primary" disabled={!!editor.fault || run.status === "running"}>Tune</button>
    </form>
    <datalist id="{id}-targets">
      {#each quantitiesOf(game) as { name, title } (name)}<option value="{name}=">{title}</option>{/each}
    </datalist>
    <datalist id="{id}-paths">
      {#each paths as path (path)}<option value={path}></option>{/each}
    </datalist>

    {#if run.failure}
      <p class="bad" role="alert">The tuning failed: {run.failure}</p>
    {:else if run.status === "running"}
      <Progress label="Tuning" value={run.result?.done ?? 0} oncancel={() => run.cancel()} />
      <p class="muted">Now {progressText(run.result)}.</p>
    {:else if tuned}
      <TuneResult {tuned} />
    {:else if run.status === "cancelled"}
      <p class="muted" role="status">Cancelled.</p>
    {/if}
    {#if run.stuck}<p class="warn" role="alert">It was {run.stuck}</p>{/if}
  </Card>
</div>

<style>
  .tune {
    position: relative;
  }

  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px;
  }

  .field {
    flex: 1 1 200px;
  }

  .field:first-child {
    flex: 0 0 120px;
  }

  .field input {
    width: 100%;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: var(--control);
  }

  .primary {
    min-width: 72px;
  }
</style>
