<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import Database from "@lucide/svelte/icons/database";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { BOOKS_GAME, gameIdOf } from "../../../engine/log/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import LiveMark from "./LiveMark.svelte";

  const studio = getStudio();
  const { games, live, rules, verification } = studio;
  const SAVE_WORDS = { saved: "saved", saving: "saving…", unsaved: "not saved", deleted: "deleted" };
  const SAVE_TONES = { saved: "good", saving: "muted", unsaved: "bad", deleted: "bad" };

  function showMismatch(seq: number): void {
    studio.screen.view = "Replay";
    studio.inspection.tab = "Event";
    studio.player.seek(seq);
  }
</script>

<!-- A live replay is saved with each round, which is only worth a word when it fails. -->
{#if live.current?.goesOn && ["saved", "saving"].includes(studio.desk.file.status)}
  <span class="badge save"><LiveMark status={live.current.info.status} /></span>
{:else if !studio.watchOnly}
  <span class="badge save {SAVE_TONES[studio.desk.file.status]}">
    <Database />{SAVE_WORDS[studio.desk.file.status]}
  </span>
{/if}
{#if rules.stuckIn}
  <button class="badge link" title="They are still in {rules.stuckIn}" onclick={() => rules.stop()}>
    <TriangleAlert />stop the rules
  </button>
{:else if games.lacking}
  {const id = $derived(gameIdOf(studio.replay.header))}
  <span class="badge needs muted" title={games.lacking}>
    <CircleHelp /><span class="ellipsis">{id === BOOKS_GAME ? "a book, with no rules" : `needs ${id} to check`}</span>
  </span>
{:else if verification.unchecked}
  <button class="badge link" title={verification.unchecked} onclick={() => verification.check(studio.replay, true)}>
    <CircleHelp />not checked: try again
  </button>
{:else if verification.task.progress !== undefined}
  <span class="badge muted">checking {Math.floor(verification.task.progress * 100)}%</span>
{:else if verification.mismatch}
  {const { seq } = $derived(verification.mismatch)}
  <button class="badge link" onclick={() => showMismatch(seq)}>
    <TriangleAlert />differs from this engine at #{seq}
  </button>
{:else}
  <span class="badge good"><Check />matches this engine</span>
{/if}

<style>
  .badge,
  button.badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    font-size: 12px;
    white-space: nowrap;
  }

  .badge :global(svg) {
    flex: none;
    width: 13px;
    height: 13px;
  }

  button.badge {
    color: var(--warn);
  }

  .needs {
    max-width: 220px;
  }

  .save {
    min-width: 64px;
  }
</style>
