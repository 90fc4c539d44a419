<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { counted } from "../../../engine/events/wording.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { nameOf } from "../../storage/database.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import BackupButtons from "../share/BackupButtons.svelte";
  import ReplayRow from "./ReplayRow.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { library } = studio;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  const unsaved = $derived(library.unsaved);
  const kept = $derived(
    library.records.filter(({ id, deletedAt }) => !deletedAt && !unsaved.some((file) => file.id === id)),
  );
  const deleted = $derived(library.records.filter(({ deletedAt }) => deletedAt));

  async function startReplay(): Promise<void> {
    await studio.desk.startReplay(studio.config);
    onclose();
  }
</script>

<Dialog title="Library" width={640} {onclose}>
  <div class="row wrap">
    <button class="primary" onclick={startReplay}><Plus />New replay</button>
    <span class="grow"></span>
    <BackupButtons />
  </div>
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
      {const { header, rounds, events, updatedAt } = $derived(record)}
      <ReplayRow
        id={record.id}
        name={nameOf(record)}
        details={[header.config.name, counted(rounds, "round"), counted(events, "event"), when.format(updatedAt)].join(
          " · ",
        )}
        onopen={onclose}
      />
    {/each}
  </ul>
  {#if deleted.length > 0}
    <details>
      <summary class="muted">Deleted in the last 7 days ({deleted.length})</summary>
      <ul class="stack bin" aria-label="Deleted replays">
        {#each deleted as record (record.id)}
          <li class="row">
            <span class="grow ellipsis">{nameOf(record)}</span>
            <button aria-label="Restore {nameOf(record)}" onclick={() => library.setDeleted(record.id, false)}>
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
