<script lang="ts">
  import CircleX from "@lucide/svelte/icons/circle-x";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Notice } from "../../models/notices.svelte.ts";
  import { getStudio } from "../../app/studio.svelte.ts";

  const studio = getStudio();
  const { notices } = studio;
  const ICONS = { info: Info, warning: TriangleAlert, error: CircleX };
  /** The engine's messages start in lower case. One that starts with a file or a field keeps its spelling. */
  const STARTS_WITH_A_WORD = /^[a-z]+ /;
  let home: HTMLElement;
  let stack: HTMLElement;

  const sideBySide = new MediaQuery("width >= 900px");
  /** A failure from before a dialog opened is none of the dialog's business. It is back when that closes. */
  const earlier = $derived(
    studio.screen.dialog ? untrack(() => notices.shown.filter(({ kind }) => kind === "error")) : [],
  );
  const shown = $derived.by(() => {
    // Read even while nothing shows, or it would first be worked out at the dialog's own failure, and hide that.
    const hidden = earlier;
    return notices.shown.filter((notice) => !hidden.includes(notice));
  });

  // A modal dialog covers the page and makes it inert, so the notices move into it while it is open. Otherwise they go to
  // the foot of a pane that offers them room, where they cover nothing.
  $effect(() => {
    const follow = (): void => {
      const pane = sideBySide.current ? document.querySelector("[data-notices]") : null;
      const host = document.querySelector("dialog:modal") ?? pane ?? home;
      if (stack.parentElement !== host) host.append(stack);
    };
    const { dialog, view, folded } = studio.screen;
    void [notices.shown, dialog, view, folded, sideBySide.current];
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
    {#each shown as notice (notice)}
      {const Icon = $derived(ICONS[notice.kind])}
      <div class="notice row {notice.kind}" role={notice.kind === "info" ? "status" : "alert"}>
        <Icon />
        <p class={["grow", STARTS_WITH_A_WORD.test(notice.text) && "sentence"]}>{notice.text}</p>
        {#if notice.action}<button class="action" onclick={() => act(notice)}>{notice.action.label}</button>{/if}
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

  /* On a phone on its side, the transport has the foot of the screen. */
  @media (width < 900px) and (height < 500px) {
    .notices {
      bottom: 56px;
    }
  }

  :global([data-notices]) .notices {
    position: static;
    flex: none;
    gap: 0;
    width: auto;
    max-height: 60%;
    overflow-y: auto;
  }

  :global([data-notices]) .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 8px;
    margin: 0 6px 6px;
    padding: 4px 2px 4px 8px;
    font-size: 12px;
    line-height: 16px;
    box-shadow: none;
  }

  :global([data-notices]) .action {
    grid-area: 2 / 2;
    justify-self: start;
    margin-block: 4px;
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
