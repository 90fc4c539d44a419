<script lang="ts">
  import { untrack } from "svelte";
  import { headingOf, summaryOf, winsInWords } from "../../../engine/regression/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Progress from "../../ui/Progress.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { libraryCheck: check, notices, project } = getStudio();
  const { report, names } = $derived(check);
  const unreadable = $derived(report?.files.filter((file) => file.status === "unreadable") ?? []);

  // Again whenever the choice changes, or the project's rules are saved.
  $effect(() => {
    void [check.chosen, project.game];
    untrack(() => check.start());
    return () => check.task.cancel();
  });
</script>

{#snippet opener(id: string)}
  <button class="link" onclick={() => notices.attempt(() => check.open(id))}>
    <span class="ellipsis">{names[id] ?? "A deleted replay"}</span>
  </button>
{/snippet}

<Dialog title="Check the library" width={720} {onclose}>
  <label class="row">
    Rerun every replay under
    <select bind:value={check.chosen}>
      <option value="">today's rules</option>
      {#each check.choices as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
  </label>
  {#if check.task.progress !== undefined}
    <Progress label="Checking" value={check.task.progress} oncancel={onclose} />
  {:else if report}
    <p role="status" class={report.changed > 0 ? "warn" : report.unreadable > 0 ? "muted" : "good"}>
      {report.files.length > 0 ? `${summaryOf(report)}.` : "The library has no replays yet."}
    </p>
    {#each report.groups as group (group.cause)}
      {const { example, files } = $derived(group)}
      {const wins = $derived(winsInWords(group.win, group.cause))}
      <section class="stack" aria-label={headingOf(group)}>
        <div class="row">
          <strong class="grow">{headingOf(group)}</strong>
          {#if wins}<span class="muted">wins {wins}</span>{/if}
        </div>
        <dl>
          <dt>Smallest</dt>
          <dd class="row">{@render opener(example.file)}<span class="muted seq">at seq {example.seq}</span></dd>
          <dt>Was</dt>
          <dd class="mono">{example.was ?? "nothing"}</dd>
          <dt>Now</dt>
          <dd class="mono">{example.now ?? "nothing"}</dd>
        </dl>
        {#if files.length > 1}
          <details>
            <summary class="muted">The other {files.length > 2 ? files.length - 1 : "one"}</summary>
            <ul>
              {#each files.filter((id) => id !== example.file) as id (id)}<li>{@render opener(id)}</li>{/each}
            </ul>
          </details>
        {/if}
      </section>
    {/each}
    {#if unreadable.length > 0}
      <section class="stack" aria-label="Not checked">
        <strong>Not checked</strong>
        {#each unreadable as { file, error } (file)}<p>{names[file]}: <span class="muted">{error}</span></p>{/each}
      </section>
    {/if}
  {/if}
</Dialog>

<style>
  section {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  strong {
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px 12px;
    align-items: baseline;
    margin: 0;
  }

  dt {
    color: var(--muted);
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }

  .seq {
    flex: none;
  }

  .link {
    flex-shrink: 1;
    min-width: 0;
    max-width: 100%;
  }

  summary {
    cursor: pointer;
  }

  ul {
    margin-top: 6px;
    list-style: none;
  }
</style>
