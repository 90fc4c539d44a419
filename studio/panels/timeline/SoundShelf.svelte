<!-- The sounds in the Own art dialog: what became of the last files, and all that there are. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import X from "@lucide/svelte/icons/x";
  import { onDestroy } from "svelte";
  import { counted } from "../../../engine/events/index.ts";
  import { namesIn } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import type { StoredSound } from "../../sound/recordings.ts";

  const { mixer, notices, sounds } = getStudio();

  let removed = $state.raw<StoredSound>();

  function remove(sound: StoredSound): void {
    removed = sound;
    void sounds.remove(sound);
  }

  function putBack(sound: StoredSound): void {
    removed = undefined;
    void sounds.put(sound);
  }

  onDestroy(() => mixer.hush());
</script>

{#if sounds.bank.all.length > 0}
  <ul aria-label="Own sounds">
    {#each sounds.bank.all as sound (sound)}
      {const names = $derived(namesIn(sound))}
      <li class="row">
        <button
          class="quiet icon"
          aria-label="Hear {sound.name}"
          disabled={names.length === 0}
          onclick={() => notices.attempt(() => mixer.audition(names[0]!))}
        >
          <Play />
        </button>
        <span class="ellipsis" title={names.join("\n")}>{sound.name}</span>
        <span class="grow muted">{sound.sprite ? counted(names.length, "sound") : ""}</span>
        {#if sounds.inFolder.includes(sound)}
          <span class="place muted">in assets/</span>
        {:else}
          <button class="quiet icon" aria-label="Remove {sound.name}" onclick={() => remove(sound)}><X /></button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if removed}
  {const sound = $derived(removed)}
  <p>Removed {sound.name}. <button class="link" onclick={() => putBack(sound)}>Undo</button></p>
{/if}

<style>
  ul {
    --control: 26px;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 8px;
  }

  li {
    gap: 5px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 12px;
    white-space: nowrap;
  }

  .place {
    padding-right: 8px;
  }
</style>
