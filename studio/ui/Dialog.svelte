<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** In pixels. */
    width?: number;
    onclose: () => void;
    children: Snippet;
  }

  const { title, width = 520, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-label={title} closedby="any" style:width="{width}px" {onclose}>
  <div class="body stack">{@render children()}</div>
  <div class="head row">
    <h2 class="grow">{title}</h2>
    <button class="quiet icon" aria-label="Close" onclick={() => dialog.close()}><X /></button>
  </div>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 24px);
    max-height: calc(100dvh - 48px);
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
