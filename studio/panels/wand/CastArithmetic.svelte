<script lang="ts">
  import { formatNumber } from "../../../engine/events/index.ts";
  import { castAt, castSteps, WAND_COLOUR } from "../../../engine/view/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const studio = getStudio();
  const { now, player } = studio;

  const cast = $derived(castAt(now.turn, now.seq));
  const steps = $derived(cast ? castSteps(now.turn, cast, studio.config.wand?.jokers ?? []) : []);
  const actions = $derived(cast?.actions.map(({ id, tags }) => `${id} (${tags.join(", ") || "no tags"})`).join(" + "));
</script>

<section aria-label="Cast" style:--lit={WAND_COLOUR}>
  {#if cast}
    <p class="ellipsis" title={actions}><strong>{cast.spellType}</strong> <span class="muted">{actions}</span></p>
    <ol aria-label="Steps of the cast">
      {#each steps as { seq, label, term, total }, at (at)}
        {const last = $derived(at === steps.length - 1)}
        <li>
          <button
            class={{ last, ahead: seq > now.seq }}
            aria-current={seq === now.seq}
            title="{label}: go to event {seq}"
            onclick={() => player.seek(seq)}
          >
            <span class="ellipsis">{label}</span>
            <b>{term}</b>
            <span>{at === 0 ? "credits" : last ? "credits" : `→ ${formatNumber(total)}`}</span>
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted empty">Every winning spin is a cast. When this round has one, its arithmetic shows here.</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 6px;
    height: 112px;
    padding: 8px 14px 0;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  strong {
    margin-right: 4px;
    color: var(--lit);
  }

  p,
  li {
    flex: none;
  }

  .empty {
    margin: auto;
  }

  ol {
    display: flex;
    gap: 4px;
    padding: 3px;
    margin-inline: -3px;
    overflow: auto hidden;
    list-style: none;
  }

  button {
    display: grid;
    gap: 0;
    min-width: 56px;
    max-width: 170px;
    padding: 4px 7px;
    line-height: 1.3;
  }

  button span {
    color: var(--muted);
    font-size: 11px;
  }

  b {
    font-size: 15px;
    font-variant-numeric: tabular-nums;
  }

  .last b {
    color: var(--gold);
  }

  .ahead {
    border-style: dashed;
    border-color: var(--line-strong);
    background: none;
  }

  .ahead b {
    color: var(--faint);
  }

  [aria-current="true"] {
    border-color: var(--lit);
  }
</style>
