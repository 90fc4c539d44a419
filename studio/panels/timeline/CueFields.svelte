<!-- What a cue is, apart from its timing. These always change the sheet. -->
<script lang="ts">
  import { parsePattern } from "../../../engine/pattern/index.ts";
  import { effectsOf, type Clip, type Cue } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import PatternInput from "../../ui/PatternInput.svelte";
  import TextField from "../../ui/TextField.svelte";
  import SoundFields from "./SoundFields.svelte";

  const { clip }: { clip: Clip } = $props();
  const { now, retiming, gallery, notices, sheets } = getStudio();

  const { cue } = $derived(clip);
  const inSheet = $derived(now.playback.sheet.cues.some(({ name }) => name === cue.name));
  const sequences = $derived([...gallery.art.sequences.keys()]);
  const subject = $derived(`${sheets.subject} ${inSheet ? `cue ${cue.name}` : `type ${clip.event.type}`}`);
  const pattern = new Draft(() => ({
    key: `${subject}: pattern`,
    value: inSheet ? cue.pattern : clip.event.type,
    apply(text) {
      parsePattern(text, now.vocabulary);
      change({ pattern: text });
    },
  }));

  function change(fields: Partial<Cue>): void {
    retiming.editCue(clip, fields);
  }

  /** A sequence is chosen as an effect of its own, by its name. */
  function chooseEffect(value: string): void {
    const [, sequence] = /^sequence:(.*)$/s.exec(value) ?? [];
    change({ effect: sequence === undefined ? value : "sequence", sequence });
  }
</script>

<h3>For every event that it matches</h3>
{#if !inSheet}<p class="muted">No cue matches this event, so it gets a plain flash. Any change here makes one.</p>{/if}
<label class="row muted">
  Effect
  <select
    value={cue.effect === "sequence" ? `sequence:${cue.sequence}` : cue.effect}
    onchange={({ currentTarget }) => notices.attempt(() => chooseEffect(currentTarget.value))}
  >
    {#each effectsOf(now.vocabulary).filter((effect) => effect !== "sequence") as effect (effect)}<option>
        {effect}
      </option>{/each}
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
<SoundFields {clip} />
<label class="row muted">
  Cue name <TextField key="{subject}: name" value={cue.name} apply={(name) => change({ name })} />
</label>
<label class="row muted">
  Lane <TextField key="{subject}: lane" value={cue.lane} apply={(lane) => change({ lane })} />
</label>
<div {@attach pattern.settling}>
  <PatternInput label="Pattern" bind:text={pattern.text} vocabulary={now.vocabulary} />
</div>
<div class="row">
  <button disabled={!pattern.changed || pattern.fault !== ""} onclick={() => pattern.settle()}>Set the pattern</button>
  <span class="grow"></span>
  <button disabled={!inSheet} onclick={() => retiming.removeCue(clip)}>Remove the cue</button>
</div>
