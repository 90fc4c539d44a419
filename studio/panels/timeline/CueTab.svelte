<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { CUE_LIMITS, frameAt, type Timing } from "../../../engine/timeline/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import WholeNumber from "../../ui/WholeNumber.svelte";
  import CueFields from "./CueFields.svelte";
  import EasingField from "./EasingField.svelte";
  import KeyFields from "./KeyFields.svelte";
  import { keyOf } from "./lanes.ts";

  const studio = getStudio();
  const { now, retiming, notices, sheets } = studio;
  const LENGTHS = { delay: "Delay (ms)", duration: "Duration (ms)", stagger: "Stagger (ms)" } as const;

  const clip = $derived(retiming.clip);
  const playing = $derived(now.timeline.clips.filter(({ event }) => event === clip?.event));
  const siblings = $derived(retiming.misses ? [...playing, clip!] : playing);

  function hold({ target }: Event): void {
    if (target instanceof HTMLInputElement && target.type === "text") retiming.hold();
  }

  function change(timing: Partial<Timing>): void {
    void notices.attempt(() => clip && retiming.retime(clip, timing));
  }
</script>

{#if clip}
  {const { event, cue, start, end } = $derived(clip)}
  {const subject = $derived(`${sheets.subject} ${keyOf(clip)}`)}
  <div class="section">
    <h3>Cues of #{event.seq} {event.type}</h3>
    <div class="row wrap chips">
      {#each siblings as sibling (keyOf(sibling))}
        <button aria-pressed={sibling === clip} onclick={() => retiming.pick(event.seq, sibling.cue.name)}>
          <span class="ellipsis">{sibling.cue.name}</span>
        </button>
      {/each}
      <button class="quiet" {...does(studio, "addCue")}><Plus />Add a cue</button>
    </div>
    <p class={retiming.misses ? "warn" : "muted"}>
      {#if retiming.misses}
        Its pattern doesn't match this event.
      {:else if start === end}
        A marker at {start} ms, frame {frameAt(start, now.fps)}.
      {:else}
        From {start} to {end} ms, frames {frameAt(start, now.fps)} to {frameAt(end, now.fps)}.
      {/if}
    </p>
  </div>
  <div class="section fields" oninput={hold}>
    <div class="row" role="radiogroup" aria-label="Time for">
      <h3 class="grow">Timing</h3>
      <label class="row">
        <input type="radio" value="event" disabled={retiming.misses} bind:group={retiming.scope} />This event
      </label>
      <label class="row"><input type="radio" value="all" bind:group={retiming.scope} />All like it</label>
    </div>
    <div class="lengths">
      {#each Object.entries(LENGTHS) as [field, label] (field)}
        <WholeNumber
          {label}
          {subject}
          value={cue[field as keyof typeof LENGTHS]}
          min={field === "delay" ? -CUE_LIMITS.ms : 0}
          max={CUE_LIMITS.ms}
          onchange={(ms) => retiming.retime(clip, { [field]: ms })}
        />
      {/each}
    </div>
    <EasingField
      label="Easing"
      easing={cue.easing}
      {subject}
      onpreview={(easing) => retiming.previewRetime(clip, easing && { easing })}
      onchange={(easing) => change({ easing })}
    />
    <label class="row muted">
      The next event waits for it
      <input
        type="checkbox"
        checked={cue.wait}
        disabled={cue.delay < 0 && !cue.wait}
        title={cue.delay < 0 ? "Nothing can wait for a cue that starts before its event." : undefined}
        onchange={({ currentTarget }) => change({ wait: currentTarget.checked })}
      />
    </label>
    <!-- Always one line, so that an edit moves nothing below it. -->
    {#if clip.overridden}
      <p>
        Own timing.
        <button class="link" {...does(studio, "shareTiming")}>Use for all</button> ·
        <button class="link" {...does(studio, "dropTiming")}>Use the sheet's</button>
      </p>
    {:else}
      <p class="muted">This is the sheet's timing.</p>
    {/if}
  </div>
  <div class="section fields" oninput={hold}>
    <CueFields {clip} />
  </div>
  <div class="section fields" oninput={hold}>
    <KeyFields {clip} />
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
