<!-- What a cue is, apart from its timing. These always change the sheet. -->
<script lang="ts">
  import { InputError } from "../../../engine/input/errors.ts";
  import { EFFECTS, type Cue, type Effect } from "../../../engine/timeline/cue-sheet.ts";
  import { editCue, removeCue } from "../../../engine/timeline/retime.ts";
  import type { Clip } from "../../../engine/timeline/timeline.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import PatternInput from "../../ui/PatternInput.svelte";

  const { clip }: { clip: Clip } = $props();
  const studio = getStudio();
  const { now, retiming, gallery } = studio;

  const { cue } = $derived(clip);
  const inSheet = $derived(now.playback.sheet.cues.some(({ name }) => name === cue.name));
  const sequences = $derived([...gallery.art.sequences.keys()]);
  let pattern = $derived(inSheet ? cue.pattern : clip.event.type);
  let patternIsSound = $state(true);
  let fault = $state("");

  function change(fields: Partial<Cue>): void {
    try {
      const { seq } = clip.event;
      const name = fields.name ?? cue.name;
      fault = "";
      retiming.apply(editCue(retiming.timings, clip, fields));
      retiming.pick(seq, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  }

  /** A sequence is chosen as an effect of its own, by its name. */
  function chooseEffect(value: string): void {
    const [, sequence] = /^sequence:(.*)$/s.exec(value) ?? [];
    change({ effect: sequence === undefined ? (value as Effect) : "sequence", sequence });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (patternIsSound) change({ pattern });
  }
</script>

<h3>For every event that it matches</h3>
{#if !inSheet}<p class="muted">No cue matches this event, so it gets a plain flash. Any change here makes one.</p>{/if}
<label class="row muted">
  Effect
  <select
    value={cue.effect === "sequence" ? `sequence:${cue.sequence}` : cue.effect}
    onchange={({ currentTarget }) => chooseEffect(currentTarget.value)}
  >
    {#each EFFECTS.filter((effect) => effect !== "sequence") as effect (effect)}<option>{effect}</option>{/each}
    <optgroup label="Your sequences">
      {#each sequences as name (name)}<option value="sequence:{name}">{name}</option>{/each}
      {#if cue.effect === "sequence" && !sequences.includes(cue.sequence!)}
        <option value="sequence:{cue.sequence}">{cue.sequence} (missing)</option>
      {:else if sequences.length === 0}
        <option disabled>Add one under Own art</option>
      {/if}
    </optgroup>
  </select>
</label>
<label class="row muted">
  Cue name <input value={cue.name} onchange={({ currentTarget }) => change({ name: currentTarget.value.trim() })} />
</label>
<label class="row muted">
  Lane <input value={cue.lane} onchange={({ currentTarget }) => change({ lane: currentTarget.value.trim() })} />
</label>
<form class="stack" {onsubmit}>
  <PatternInput
    label="Pattern"
    bind:text={pattern}
    config={studio.config}
    onpattern={(parsed) => (patternIsSound = parsed !== undefined)}
  />
  <div class="row">
    <button disabled={!patternIsSound || pattern === cue.pattern}>Set the pattern</button>
    <span class="grow"></span>
    <button type="button" disabled={!inSheet} onclick={() => retiming.apply(removeCue(retiming.timings, cue.name))}>
      Remove the cue
    </button>
  </div>
</form>
{#if fault}<p class="bad" role="alert">{fault}</p>{/if}
