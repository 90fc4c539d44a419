<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { counted, formatNumber } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Excerpt } from "../../models/replays/excerpt.ts";
  import { roundAt, roundTurnsOf } from "../../playback/rounds.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import WholeNumber from "../../ui/WholeNumber.svelte";
  import TitleField from "../inspector/TitleField.svelte";
  import ShareLink from "./ShareLink.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { notices } = studio;

  // What is shared is the moment on screen, so it has to hold still.
  studio.player.pause();

  const count = $derived(roundTurnsOf(studio.replay).length);
  const SCOPES = ["This round", "A range", "Whole replay"] as const;
  let chosen: (typeof SCOPES)[number] = $state(studio.screen.dialog === "share-range" ? "A range" : "This round");
  const current = $derived(roundAt(studio.replay, studio.now.turnIndex) ?? { first: 1, last: 1 });
  // svelte-ignore state_referenced_locally
  let range = $state.raw(current);
  let gzip = $state(false);

  const scope = $derived(count === 0 ? "Whole replay" : chosen);
  const rounds = $derived(scope === "Whole replay" ? undefined : scope === "A range" ? range : current);
  const excerpt = $derived(new Excerpt(studio, rounds));
</script>

<Dialog title="Share" width={560} {onclose}>
  <section class="stack">
    <div class="row wrap scopes" role="radiogroup" aria-label="What to share">
      {#each SCOPES as name (name)}
        <label class="row">
          <!-- svelte-ignore a11y_autofocus (a ring round another would look like a second choice) -->
          <input
            type="radio"
            name="scope"
            checked={scope === name}
            autofocus={scope === name}
            disabled={count === 0}
            onchange={() => (chosen = name)}
          />
          {name}
        </label>
      {/each}
      <span class="grow size muted">{counted(excerpt.events, "event")}</span>
    </div>
    {#if scope === "This round" && excerpt.commands > 0}
      <p class="muted">With {counted(excerpt.commands, "command")} between rounds, where the playhead is.</p>
    {:else if scope === "A range"}
      <div class="row wrap range">
        <WholeNumber
          label="From round"
          subject="share {studio.desk.file.id}"
          value={range.first}
          min={1}
          max={count}
          onchange={(first) => (range = { first, last: Math.max(first, range.last) })}
        />
        <WholeNumber
          label="to round"
          subject="share {studio.desk.file.id}"
          value={range.last}
          min={1}
          max={count}
          onchange={(last) => (range = { first: Math.min(last, range.first), last })}
        />
        <span class="muted">of the {formatNumber(count)} in this replay</span>
      </div>
    {/if}
    <label class="row">
      <span class="muted">Replay’s title</span>
      <TitleField class="grow" placeholder="What should they look at?" />
    </label>
  </section>

  <ShareLink {excerpt} />

  <section class="files">
    <h3>File</h3>
    <button onclick={() => notices.attempt(() => excerpt.saveViewer())}><Download />HTML file</button>
    <p class="muted">Opens offline in any browser, at this moment, with your own art.</p>
    <button onclick={() => notices.attempt(() => excerpt.saveLog({ gzip, withMoment: true }))}>
      <Download />Log file
    </button>
    <div class="row">
      <p class="grow muted">Opens in the studio at this moment.</p>
      <label class="row"><input type="checkbox" bind:checked={gzip} />Gzipped</label>
    </div>
  </section>
</Dialog>

<style>
  .scopes {
    gap: 8px 18px;
  }

  .range {
    align-items: last baseline;
  }

  .size {
    min-width: max-content;
    text-align: right;
    white-space: nowrap;
  }

  .files {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 8px 12px;
  }

  .files h3 {
    grid-column: 1 / -1;
  }
</style>
