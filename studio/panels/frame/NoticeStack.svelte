<script lang="ts">
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import type { Notice } from "../../models/notices.svelte.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const studio = getStudio();
  const { notices } = studio;
  const ICONS = { info: Info, warning: TriangleAlert, error: CircleX };
  /** The engine's messages start in lower case. One that starts with a file or a field keeps its spelling. */
  const STARTS_WITH_A_WORD = /^[a-z]+ /;
  let home: HTMLElement;
  let stack: HTMLElement;

  // A modal dialog covers the page and makes it inert, so the notices move into it while it is open.
  $effect(() => {
    const follow = (): void => void (document.querySelector("dialog:modal") ?? home).append(stack);
    void notices.shown;
    void studio.screen.dialog;
    const frame = requestAnimationFrame(follow);
    document.addEventListener("close", follow, true);
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener("close", follow, true);
    };
  });

  function act(notice: Notice): void {
    notices.dismiss(notice);
    void notices.attempt(() => notice.action?.run());
  }
</script>

<div bind:this={home}>
  <div bind:this={stack} class="notices stack" aria-live="polite">
    {#each notices.shown as notice (notice)}
      {const Icon = $derived(ICONS[notice.kind])}
      <div class="notice row {notice.kind}" role={notice.kind === "info" ? "status" : "alert"}>
        <Icon />
        <p class={["grow", STARTS_WITH_A_WORD.test(notice.text) && "sentence"]}>{notice.text}</p>
        {#if notice.action}<button onclick={() => act(notice)}>{notice.action.label}</button>{/if}
        <button class="quiet icon" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}><X /></button>
      </div>
    {/each}
  </div>
</div>

<style>
  .notices {
    position: fixed;
    right: 14px;
    bottom: 14px;
    z-index: 10;
    /* A new one goes on the far side, so that no other's button moves. */
    flex-direction: column-reverse;
    width: min(440px, 100vw - 28px);
  }

  /* In a dialog they take room of their own, so that they never cover its buttons. */
  :global(dialog) .notices {
    position: static;
    flex-direction: column;
    order: -1;
    width: auto;
    padding-inline: 18px;
  }

  :global(dialog) .notice {
    box-shadow: none;
  }

  :global(dialog) .notice:last-child {
    margin-bottom: 18px;
  }

  .notice {
    --tone: var(--accent);
    gap: 10px;
    padding: 8px 8px 8px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--panel));
    border-radius: 8px;
    background: var(--raised);
    box-shadow: 0 10px 30px #000a;
  }

  .notice > :global(svg) {
    color: var(--tone);
  }

  .warning {
    --tone: var(--warn);
  }

  .error {
    --tone: var(--bad);
  }

  .sentence::first-letter {
    text-transform: uppercase;
  }

  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
