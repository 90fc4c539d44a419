<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { counted } from "../../../engine/events/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { nameOf, type ReplayRecord } from "../../storage/database.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import BackupButtons from "../share/BackupButtons.svelte";
  import { detailsOf } from "./details.ts";
  import ReplayRow from "./ReplayRow.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { library } = studio;

  const unsaved = $derived(library.unsaved);
  // Rows keep their places while this is open. A rename is saved by a press elsewhere, before that press is a click.
  const timesAtOpening = new Map(library.records.map(({ id, updatedAt }) => [id, updatedAt]));
  const timeOf = ({ id, updatedAt }: ReplayRecord): number => timesAtOpening.get(id) ?? updatedAt;
  const kept = $derived(
    library.kept.filter(({ id }) => !unsaved.some((file) => file.id === id)).sort((a, b) => timeOf(b) - timeOf(a)),
  );
  const deleted = $derived(library.records.filter(({ deletedAt }) => deletedAt));

  async function startReplay(): Promise<void> {
    await studio.desk.startAnother();
    onclose();
  }
</script>

<Dialog title="Library" width={640} {onclose}>
  <div class="row wrap">
    <button class="primary" onclick={startReplay}><Plus />New replay</button>
    <button {...does(studio, "pickGame")}>Of another game</button>
    <span class="grow"></span>
    <button {...does(studio, "checkAll")} title="Rerun every replay, and see which change"> Check all </button>
    <BackupButtons />
  </div>
  {#if library.persistence.granted === false}
    <p class="muted">The browser may clear this library when it runs short of space. Back up what you need to keep.</p>
  {/if}
  <ul aria-label="Replays">
    {#each unsaved as file (file.id)}
      <ReplayRow
        id={file.id}
        name={file.name}
        details="{counted(file.replay.length, 'event')} · not saved"
        onopen={onclose}
      />
    {/each}
    {#each kept as record (record.id)}
      <ReplayRow id={record.id} name={nameOf(record)} details={detailsOf(record, library.records)} onopen={onclose} />
    {/each}
  </ul>
  {#if deleted.length > 0}
    <details>
      <summary class="muted">Deleted in the last 7 days ({deleted.length})</summary>
      <ul class="stack bin" aria-label="Deleted replays">
        {#each deleted as record (record.id)}
          <li class="row">
            <span class="grow ellipsis">
              {nameOf(record)} <span class="muted">· {detailsOf(record, library.records)}</span>
            </span>
            <button
              aria-label="Restore {nameOf(record)}"
              onclick={() => studio.notices.attempt(() => library.undelete(record.id, nameOf(record)))}
            >
              Restore
            </button>
          </li>
        {/each}
      </ul>
      <button onclick={() => library.emptyBin()}>Remove these for good</button>
    </details>
  {/if}
</Dialog>

<style>
  ul {
    list-style: none;
  }

  summary {
    cursor: pointer;
  }

  .bin {
    margin-block: 10px;
  }
</style>
