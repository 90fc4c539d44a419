<!-- What a cue plays. These always change the sheet. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { STOCK_SOUNDS } from "../../../engine/declare/index.ts";
  import { soundOf, type Clip, type Cue } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const { clip }: { clip: Clip } = $props();
  const { mixer, notices, now, retiming, sounds } = getStudio();

  const { cue } = $derived(clip);
  const sound = $derived(soundOf(cue, now.vocabulary));
  const byName = $derived(soundOf({ name: cue.name }, now.vocabulary));
  const listed = $derived<readonly string[]>([...sounds.bank.names, ...STOCK_SOUNDS]);
  const fault = $derived(sound && mixer.loaded.faults.get(sound));
  const loopsItself = $derived((sound && mixer.find(sound)?.loops) || false);
  const percent = $derived(Math.round((cue.volume ?? 1) * 100));

  function change(fields: Partial<Cue>): void {
    void notices.attempt(() => retiming.editCue(clip, fields));
  }

  function choose(name: string): void {
    change(name || byName ? { sound: name || undefined } : { sound: undefined, volume: undefined, loop: undefined });
  }
</script>

<div class="row muted">
  <label class="grow" for="cue-sound">Sound</label>
  {#if sound}
    <button
      class="quiet icon"
      aria-label="Hear the sound"
      title="Hear it"
      onclick={() => notices.attempt(() => mixer.audition(sound, cue.volume))}
    >
      <Play />
    </button>
  {/if}
  <select id="cue-sound" value={cue.sound ?? ""} onchange={({ currentTarget }) => choose(currentTarget.value)}>
    <option value="">{byName ? `${byName} (default)` : "none"}</option>
    <optgroup label="Your sounds">
      {#each sounds.bank.names as name, at (at)}<option>{name}</option>{/each}
      {#if cue.sound !== undefined && !listed.includes(cue.sound)}
        <option value={cue.sound}>{cue.sound}{fault ? " (missing)" : ""}</option>
      {:else if sounds.bank.names.length === 0}
        <option disabled>Add one under Own art</option>
      {/if}
    </optgroup>
    <optgroup label="Stock sounds">
      {#each STOCK_SOUNDS as name (name)}<option>{name}</option>{/each}
    </optgroup>
  </select>
</div>
{#if sound}
  {#if fault}<p class="warn">This sound {fault}</p>{/if}
  <div class="row muted">
    <label class="row grow">
      Volume
      <input
        class="grow"
        type="range"
        min="0"
        max="100"
        value={percent}
        onchange={({ currentTarget: { valueAsNumber } }) =>
          change({ volume: valueAsNumber === 100 ? undefined : valueAsNumber / 100 })}
      />
    </label>
    <span class="percent">{percent}%</span>
    <label class="row">
      Loop it
      <input
        type="checkbox"
        checked={cue.loop ?? loopsItself}
        onchange={({ currentTarget: { checked } }) => change({ loop: checked === loopsItself ? undefined : checked })}
      />
    </label>
  </div>
{/if}

<style>
  div {
    min-height: var(--control);
  }

  select {
    width: 150px;
    color: var(--text);
  }

  input[type="range"] {
    width: 0;
  }

  .percent {
    width: 5ch;
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }
</style>
