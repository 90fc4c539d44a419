<!-- The sounds in the Own art dialog: all that there are. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { onDestroy } from "svelte";
  import { counted } from "../../../engine/events/index.ts";
  import { namesIn } from "../../../engine/timeline/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Removal } from "../../models/assets/removal.svelte.ts";
  import RemoveButton from "./RemoveButton.svelte";
  import Removed from "./Removed.svelte";

  const { mixer, notices, sounds } = getStudio();

  const removal = new Removal(sounds);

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
        <RemoveButton
          name={sound.name}
          inFolder={sounds.inFolder.includes(sound)}
          onremove={() => removal.remove(sound)}
        />
      </li>
    {/each}
  </ul>
{/if}
<Removed {removal} />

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
</style>
