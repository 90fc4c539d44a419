<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { deleteNote, pinNote } from "../../models/debugging/notes.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import EventLink from "./EventLink.svelte";
  import TitleField from "./TitleField.svelte";

  const studio = getStudio();
  const { desk, now, notices } = studio;
  const notes = $derived(studio.replay.header.notes ?? []);
  const draft = new Draft(() => ({ key: `${desk.file.id}: note`, value: "" }));

  function pin(): void {
    pinNote(desk, { seq: now.seq, text: draft.text.trim() });
    draft.discard();
  }
</script>

{#if !studio.watchOnly}
  <div class="section">
    <label class="stack">
      <span class="muted">Title</span>
      <TitleField placeholder={desk.file.label} />
    </label>
    <label class="stack">
      <span class="muted">Note</span>
      <textarea rows="3" placeholder="What should whoever opens this look at?" bind:value={draft.text}></textarea>
    </label>
    <div>
      <button disabled={!now.event || !draft.text.trim()} onclick={() => notices.attempt(pin)}>
        {now.event ? `Pin to #${now.seq} ${now.event.type}` : "Pick an event to pin it to"}
      </button>
    </div>
  </div>
{/if}
{#each notes as note, at (at)}
  {const event = $derived(now.replay.eventAt(note.seq))}
  <article class="section">
    <div class="row">
      <div class="grow">
        {#if event}<EventLink {event} />{/if}
      </div>
      {#if !studio.watchOnly}
        <button class="quiet icon" aria-label="Delete the note on #{note.seq}" onclick={() => deleteNote(studio, note)}>
          <Trash />
        </button>
      {/if}
    </div>
    <p>{note.text}</p>
  </article>
{:else}
  <p class="section muted">
    {studio.watchOnly
      ? "This replay has no notes."
      : "No notes yet. A note stays with its event, in every file and link."}
  </p>
{/each}

<style>
  label,
  article {
    gap: 3px;
  }

  textarea {
    resize: vertical;
  }

  article p {
    white-space: pre-wrap;
  }
</style>
