<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { CUE_LIMITS, type Timing } from "../../../engine/timeline/cue-sheet.ts";
  import { EASINGS, type Easing } from "../../../engine/timeline/easing.ts";
  import { frameAt } from "../../../engine/timeline/frames.ts";
  import { addCue, clearOverride, sheetOf } from "../../../engine/timeline/retime.ts";
  import { FALLBACK_CUE } from "../../../engine/timeline/sheets.ts";
  import type { Clip } from "../../../engine/timeline/timeline.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import WholeNumber from "../../ui/WholeNumber.svelte";
  import CueFields from "./CueFields.svelte";
  import { keyOf } from "./lanes.ts";

  const { now, retiming, notices } = getStudio();
  const LENGTHS = { delay: "Delay (ms)", duration: "Duration (ms)", stagger: "Stagger (ms)" } as const;

  const clip = $derived(retiming.clip);
  const siblings = $derived(now.timeline.clips.filter(({ event }) => event === clip?.event));

  function change(timing: Partial<Timing>): void {
    void notices.attempt(() => clip && retiming.retime(clip, timing));
  }

  function add({ event }: Clip): void {
    const cue = {
      name: "new cue",
      pattern: event.type,
      effect: "sparkle",
      lane: "Flourish",
      duration: 400,
      wait: false,
    } as const;
    retiming.apply(addCue(retiming.timings, { ...FALLBACK_CUE, ...cue }));
    retiming.pick(event.seq, sheetOf(retiming.timings).cues.at(-1)!.name);
  }
</script>

{#if clip}
  {const { event, cue, start, end } = $derived(clip)}
  <div class="section">
    <h3>Cues of #{event.seq} {event.type}</h3>
    <div class="row wrap chips">
      {#each siblings as sibling (keyOf(sibling))}
        <button aria-pressed={sibling === clip} onclick={() => retiming.pick(event.seq, sibling.cue.name)}>
          <span class="ellipsis">{sibling.cue.name}</span>
        </button>
      {/each}
      <button class="quiet" onclick={() => notices.attempt(() => add(clip))}><Plus />Add a cue</button>
    </div>
    <p class="muted">
      {#if start === end}
        A marker at {start} ms, frame {frameAt(start, now.fps)}.
      {:else}
        From {start} to {end} ms, frames {frameAt(start, now.fps)} to {frameAt(end, now.fps)}.
      {/if}
    </p>
  </div>
  <div class="section fields">
    <div class="row" role="radiogroup" aria-label="Time for">
      <h3 class="grow">Timing</h3>
      <label class="row"><input type="radio" value="event" bind:group={retiming.scope} />This event</label>
      <label class="row"><input type="radio" value="all" bind:group={retiming.scope} />All like it</label>
    </div>
    <div class="lengths">
      {#each Object.entries(LENGTHS) as [field, label] (field)}
        <WholeNumber
          {label}
          value={cue[field as keyof typeof LENGTHS]}
          min={0}
          max={CUE_LIMITS.ms}
          onchange={(ms) => change({ [field]: ms })}
          onrefuse={(reason) => notices.warn(reason)}
        />
      {/each}
    </div>
    <label class="row muted">
      Easing
      <select value={cue.easing} onchange={({ currentTarget }) => change({ easing: currentTarget.value as Easing })}>
        {#each EASINGS as easing (easing)}<option>{easing}</option>{/each}
      </select>
    </label>
    <label class="row muted">
      The next event waits for it
      <input
        type="checkbox"
        checked={cue.wait}
        onchange={({ currentTarget }) => change({ wait: currentTarget.checked })}
      />
    </label>
    {#if clip.overridden}
      <p>
        This event has its own timing.
        <button class="link" onclick={() => retiming.apply(clearOverride(retiming.timings, clip))}>
          Use the sheet's
        </button>
      </p>
    {/if}
  </div>
  <div class="section fields">
    {#key keyOf(clip)}<CueFields {clip} />{/key}
  </div>
{:else}
  <p class="section muted">Pick a clip on the timeline, or move the playhead to an event, to time its cues.</p>
{/if}

<style>
  .chips {
    --control: 24px;
    gap: 5px;
  }

  .chips button {
    max-width: 100%;
  }

  .lengths {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }

  .lengths :global(input) {
    width: 100% !important;
  }

  .fields {
    --control: 26px;
    gap: 5px;
  }

  .fields > :global(label) {
    justify-content: space-between;
    min-height: var(--control);
  }

  .fields > :global(label > :is(select, input:not([type="checkbox"]))) {
    width: 150px;
    color: var(--text);
  }
</style>
