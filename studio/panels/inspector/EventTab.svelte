<script lang="ts">
  import { causesOf } from "../../../engine/state/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Changes from "./Changes.svelte";
  import EventLink from "./EventLink.svelte";
  import Explained from "./Explained.svelte";
  import FieldList from "./FieldList.svelte";
  import MismatchNote from "./MismatchNote.svelte";

  const studio = getStudio();
  const { now, verification } = studio;
  const event = $derived(now.event);
  const causes = $derived(event ? causesOf(now.turn, event) : []);
  const notes = $derived(studio.replay.header.notes?.filter(({ seq }) => seq === now.seq) ?? []);
</script>

{#if event}
  {#if verification.mismatch?.seq === event.seq}<MismatchNote mismatch={verification.mismatch} />{/if}
  <section class="section" aria-label="Meaning">
    <h2><span class="muted">#{event.seq}</span> {event.type}</h2>
    {#each notes as { text }, at (at)}<blockquote>{text}</blockquote>{/each}
    <Explained {event} />
  </section>
  <Changes {event} />
  {#if causes.length > 0}
    <section class="section" aria-label="Because">
      <h3>Because</h3>
      <div class="chain">
        {#each causes as cause, at (at)}<EventLink event={cause} />{/each}
      </div>
    </section>
  {/if}
  <section class="section" aria-label="Fields">
    <h3>Fields</h3>
    <FieldList
      fields={now.vocabulary.kindOf(event).fields}
      values={Object.fromEntries(Object.entries(event).slice(2))}
    />
  </section>
{:else}
  <p class="section muted">
    {now.replay.length > 0
      ? "This is before the round's first event. Step forwards, or pick an event in the list."
      : "Each event shows here as it plays."}
  </p>
{/if}
{#if now.replay.length > 0}
  <div class="actions row wrap">
    <button {...does(studio, "copyTest")}>Copy as test</button>
    {#if event}
      <button {...does(studio, "breakOnType")} title="Pause at every {event.type}"> Break on this type </button>
    {/if}
  </div>
{/if}

<style>
  .chain {
    padding-left: 10px;
    border-left: 2px solid var(--line-strong);
  }

  blockquote {
    margin: 0;
    padding: 6px 10px;
    border-left: 3px solid var(--gold);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--raised);
    white-space: pre-wrap;
  }

  .actions {
    position: sticky;
    bottom: 0;
    gap: 6px;
    margin-top: -1px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    font-size: 12px;
  }

  .actions :global(button) {
    padding-inline: 8px;
  }
</style>
