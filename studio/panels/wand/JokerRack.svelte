<script lang="ts">
  import { formatEffect, ofType } from "../../../engine/events/index.ts";
  import { WAND_COLOUR } from "../../../engine/view/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { jokerEmblem } from "./art.ts";
  import EmblemIcon from "./EmblemIcon.svelte";

  const studio = getStudio();
  const { now } = studio;

  const held = $derived(now.state.wand?.jokers ?? []);
  /** The jokers that have fired in the playhead's spin, so far. */
  const fired = $derived.by(() => {
    const started = ofType(now.turn, "SpinStarted").findLast(({ seq }) => seq <= now.seq)?.seq ?? 0;
    return ofType(now.turn, "JokerTriggered").filter(({ seq }) => seq > started && seq <= now.seq);
  });
  /** How far the playhead is through its event. The message floats by this, and so scrubs like all else. */
  const progress = $derived(now.position % 1 || 1);
</script>

{#if held.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label="Joker rack" tabindex="0" style:--lit={WAND_COLOUR}>
    {#each held as id, index (index)}
      {const joker = $derived(studio.config.wand?.jokers.find((known) => known.id === id))}
      {const trigger = $derived(fired.find((event) => event.index === index))}
      <li class={{ fired: trigger }} title={joker?.description}>
        <EmblemIcon {...jokerEmblem(joker ?? { id, rarity: "Common" })} size={22} />
        <span>{joker?.name ?? id}</span>
        {#if trigger}<b>{formatEffect(trigger.effect)}</b>{/if}
        {#if trigger?.seq === now.seq}
          <q
            style:--risen={progress}
            {@attach (message) => message.parentElement?.scrollIntoView({ block: "nearest" })}
          >
            {trigger.message}
          </q>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 6px;
    width: 92px;
    padding: 8px 6px 8px 10px;
    overflow: hidden auto;
    outline-offset: -2px;
  }

  li {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-height: 72px;
    padding: 4px 2px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    color: var(--muted);
    font-size: 11px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .fired {
    border-color: var(--lit);
    color: var(--text);
    box-shadow: 0 0 10px color-mix(in srgb, var(--lit) 45%, transparent);
  }

  b {
    color: var(--lit);
  }

  q {
    position: absolute;
    inset: calc(24px * (1 - var(--risen)) - 4px) -4px auto;
    padding: 2px;
    border-radius: 5px;
    background: var(--lit);
    color: var(--backdrop);
    font-weight: 600;
    quotes: none;
  }

  @media (prefers-reduced-motion: reduce) {
    q {
      top: -4px;
    }
  }
</style>
