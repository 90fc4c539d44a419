<!-- The Export menu's items for the log itself. -->
<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Excerpt } from "../../models/excerpt.ts";
  import { savePlayable } from "../../models/playable.ts";
  import CopyTestButton from "./CopyTestButton.svelte";

  const studio = getStudio();
  const { notices } = studio;
  const noRounds = $derived(!studio.replay.turns.some(({ round }) => round));
</script>

<h3>Log</h3>
<button onclick={() => notices.attempt(() => new Excerpt(studio).saveLog())}>Whole replay</button>
<button onclick={() => notices.attempt(() => new Excerpt(studio).saveLog({ gzip: true }))}>
  Whole replay, gzipped
</button>
<button disabled={noRounds} onclick={() => notices.attempt(() => Excerpt.ofRound(studio).saveLog())}>
  This round
</button>
{#if !studio.watchOnly}
  <button disabled={noRounds} onclick={() => (studio.screen.dialog = "share-range")}>A range of rounds…</button>
  <button onclick={() => notices.attempt(() => new Excerpt(studio).saveViewer())}>HTML file that opens anywhere</button>
{/if}
<CopyTestButton />
{#if !studio.watchOnly}
  <hr />
  <h3>Playable game</h3>
  <button onclick={() => notices.attempt(() => savePlayable(studio, { debug: false }))}>Build for a player</button>
  <button onclick={() => notices.attempt(() => savePlayable(studio, { debug: true }))}>Build with a debug panel</button>
{/if}
