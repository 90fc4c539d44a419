<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import FileCode from "@lucide/svelte/icons/file-code";
  import X from "@lucide/svelte/icons/x";
  import { formatPlace } from "../../../engine/project/for-studio.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const { project } = getStudio();
  const { fault } = $derived(project);
  let folded = $state(false);

  const outlook = $derived.by(() => {
    if (!project.stale) return "Your code threw here. The replay is unharmed.";
    return `${project.game ? "The studio plays on with the last code that loaded." : "Your game is not loaded yet."} Mend this and save.`;
  });
</script>

{#if fault}
  <section class={{ folded }} aria-label="Fault in your code">
    <FileCode />
    <div class="words" role="alert">
      <code class="place">{formatPlace(fault)}</code>
      <p class="message">{fault.message}</p>
      {#if !folded}<p class="muted">{outlook}</p>{/if}
    </div>
    {#if fault.excerpt && !folded}
      <ol class="mono" aria-label="Excerpt">
        {#each fault.excerpt as { line, text } (line)}
          {const at = $derived(line === fault.line ? (fault.column ?? 1) - 1 : undefined)}
          <li aria-current={at !== undefined}>
            <span class="number">{line}</span>
            <!-- prettier-ignore -->
            <span class="text">{#if at === undefined}{text}{:else}{text.slice(0, at)}<mark>{text[at] ?? " "}</mark>{text.slice(at + 1)}{/if}</span>
          </li>
        {/each}
      </ol>
    {/if}
    <div class="row">
      <button class="quiet icon" aria-label="Details" aria-expanded={!folded} onclick={() => (folded = !folded)}>
        {#if folded}<ChevronDown />{:else}<ChevronUp />{/if}
      </button>
      {#if !project.stale}
        <button class="quiet icon" aria-label="Dismiss" onclick={() => project.dismiss()}><X /></button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    gap: 12px;
    align-items: start;
    padding: 8px 8px 8px 14px;
    border-bottom: 1px solid color-mix(in srgb, var(--bad) 35%, var(--panel));
    background: color-mix(in srgb, var(--bad) 7%, var(--panel));
  }

  section > :global(svg) {
    flex: none;
    margin-top: 6px;
    color: var(--bad);
  }

  .words {
    display: flex;
    flex: 2 1 0;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    padding-top: 5px;
    overflow-wrap: anywhere;
  }

  .place {
    color: var(--bad);
    user-select: all;
  }

  .message {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-weight: 500;
  }

  .folded {
    padding-block: 2px;
  }

  .folded .words {
    flex-direction: row;
    gap: 12px;
    align-items: baseline;
  }

  .folded .place {
    flex: none;
  }

  .folded .message {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }

  ol {
    flex: 3 1 0;
    min-width: 0;
    padding-block: 3px;
    border-radius: var(--radius);
    background: var(--backdrop);
    color: var(--muted);
    line-height: 16px;
  }

  li {
    display: flex;
    gap: 12px;
    padding-right: 8px;
  }

  .number {
    flex: 0 0 40px;
    color: var(--faint);
    text-align: right;
    user-select: none;
  }

  .text {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
    tab-size: 2;
  }

  [aria-current="true"] {
    background: color-mix(in srgb, var(--bad) 14%, transparent);
    color: var(--text);
  }

  [aria-current="true"] .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  mark {
    border-radius: 2px;
    background: var(--bad);
    color: var(--backdrop);
  }

  @media (width < 900px) {
    section {
      flex-wrap: wrap;
    }

    ol {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
