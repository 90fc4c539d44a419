<script lang="ts">
  import { fieldsIn, type AnyEvent } from "../../../engine/events/index.ts";
  import type { EventRow } from "../../../engine/log/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { Compared, Letter } from "../../debugger/compare.ts";
  import { valueText } from "../inspector/value-text.ts";

  const { result }: { result: Compared } = $props();
  const { comparison, now } = getStudio();
  const { own, other } = $derived(result);
  const otherVocabulary = $derived(now.vocabularyOf(result.replay));
  const otherSeq = $derived(comparison.moment?.seq);
  const current = $derived(
    comparison.rows.findLast((row) => (row[own] ? row[own].seq === now.seq : row[other]?.seq === otherSeq)),
  );
  const spin = $derived(now.spin[0]?.type === "SpinStarted" ? now.spin[0].spin : null);
  const shown = $derived(
    comparison.rows.filter(
      (row) => comparison.onlyInOther || row.spin === null || row.spin === (current?.spin ?? spin),
    ),
  );

  function fieldsOf(event: AnyEvent, { fields }: EventRow): string {
    return fields.map((field) => `${field} ${valueText(fieldsIn(event)[field])}`).join(", ");
  }
</script>

{#snippet half(letter: Letter, row: EventRow)}
  {const event = $derived(row[letter])}
  <span class="ellipsis">
    {#if event}
      <span class="mono muted seq">{event.seq}</span>
      {event.type}
      <span class="muted">{(letter === own ? now.vocabulary : otherVocabulary).describe(event)}</span>
      <span class="mono warn">{fieldsOf(event, row)}</span>
    {/if}
  </span>
{/snippet}

<section aria-label="The spin's events, aligned">
  {#each shown as row (row)}
    <button
      class={{ differs: !row.same }}
      aria-current={row === current}
      tabindex={row === (current ?? shown[0]) ? 0 : -1}
      onclick={() => comparison.goTo(row)}
      {@attach (button) => void (row === current && button.scrollIntoView({ block: "nearest" }))}
    >
      {@render half("a", row)}
      <b class="warn">{row.same ? "" : row.a && row.b ? "≠" : row.a ? "−" : "+"}</b>
      {@render half("b", row)}
    </button>
  {/each}
</section>

<style>
  section {
    overflow-y: auto;
    scroll-padding-block: 52px;
    background: var(--panel);
  }

  button {
    display: grid;
    grid-template-columns: 1fr 20px 1fr;
    width: 100%;
    min-height: 26px;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    font-size: 12px;
    text-align: left;
  }

  b {
    text-align: center;
  }

  .seq {
    display: inline-block;
    min-width: 4ch;
    margin-right: 4px;
    text-align: right;
  }

  .differs {
    background: #2a200f;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-current="true"] {
    background: var(--selection);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
