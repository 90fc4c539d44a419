<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { pickFiles } from "../../ui/files.ts";

  const { books } = getStudio();
  const { reading, modes } = $derived(books);

  async function pickEffects(): Promise<void> {
    const [file] = await pickFiles({ accept: ".json" });
    if (file) await books.useEffects(file);
  }
</script>

<div class="row wrap bar">
  <h2 class="ellipsis">{reading?.title}</h2>
  {#if modes.length > 0}
    <label class="row">
      <span class="muted">Mode</span>
      <select
        value={reading?.mode ?? modes[0]!.name}
        onchange={(event) => books.change({ mode: event.currentTarget.value })}
      >
        {#each modes as { name, cost } (name)}<option value={name}>
            {name}{cost === 1 ? "" : ` (${cost} bets)`}
          </option>{/each}
      </select>
    </label>
  {/if}
  {#if !books.isPublished}
    <label class="row" title="Each reel has a symbol above and below that players don't see">
      <input
        type="checkbox"
        checked={reading?.padding}
        onchange={(event) => books.change({ padding: event.currentTarget.checked })}
      />
      Boards have padding
    </label>
    <span class="row">
      <button title="A file that says what the game's own events do" onclick={pickEffects}>
        {reading?.effects ? `Events: ${reading.effects.name}` : "Events file…"}
      </button>
      {#if reading?.effects}
        <button
          class="icon quiet"
          aria-label="Read without the events file"
          onclick={() => books.change({ effects: undefined })}
        >
          <X />
        </button>
      {/if}
    </span>
  {/if}
  <span class="grow"></span>
  <button class="quiet" onclick={() => books.close()}>Close the books</button>
</div>

<style>
  .bar {
    gap: 8px 18px;
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    max-width: 260px;
  }
</style>
