<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** In pixels. */
    width?: number;
    /** Without a heading or padding. The title is then only its name. */
    bare?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, width = 520, bare = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  let pressedOutside = false;
  let isClosed = false;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // One that is taken away as its work ends is never closed, so the browser gives the focus back to nothing.
    return () => void (!isClosed && opener instanceof HTMLElement && opener.focus());
  });

  /** It tells at once, and only once: by the `close` event, the next key may have opened another. */
  export function close(): void {
    if (isClosed) return;
    isClosed = true;
    dialog.close();
    onclose();
  }
</script>

<!-- Not `closedby="any"`, with which the second half of a double-click closes the dialog that the first half opened. -->
<dialog
  bind:this={dialog}
  aria-label={title}
  style:width="{width}px"
  onpointerdown={({ target }) => (pressedOutside = target === dialog)}
  onclick={({ target }) => pressedOutside && target === dialog && close()}
  onclose={close}
>
  {#if bare}{@render children()}{:else}
    <div class="body stack">{@render children()}</div>
    <div class="head row">
      <h2 class="grow">{title}</h2>
      <button class="quiet icon" aria-label="Close" onclick={close}><X /></button>
    </div>{/if}
</dialog>

<style>
  /* It hangs from its top edge, so that what is added to it, such as a notice, moves nothing above. */
  dialog {
    --top: clamp(24px, (100dvh - 660px) / 2, 160px);
    margin-top: var(--top);
    max-width: calc(100vw - 24px);
    max-height: calc(100dvh - var(--top) - 24px);
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 24px 64px #000c;
  }

  /* The heading comes last in the markup, so that the focus starts on the dialog's own first control. */
  dialog[open] {
    display: flex;
    flex-direction: column-reverse;
  }

  dialog::backdrop {
    background: #05030ab3;
  }

  .head {
    padding: 10px 10px 10px 18px;
    border-bottom: 1px solid var(--line);
  }

  .body {
    gap: 14px;
    padding: 16px 18px 18px;
    overflow-y: auto;
  }
</style>
