<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { getStudio } from "../../app/studio.svelte.ts";

  interface Props {
    id: string;
    name: string;
    details: string;
    onopen: () => void;
  }

  const { id, name, details, onopen }: Props = $props();
  const studio = getStudio();
  const isOpen = $derived(id === studio.desk.file.id);
  let renaming = $state(false);

  async function open(): Promise<void> {
    if (isOpen || (await studio.desk.openById(id))) onopen();
    else studio.notices.warn(`“${name}” is no longer in the library.`);
  }

  function finishRenaming(typed: string): void {
    if (renaming && typed.trim() && typed !== name)
      void studio.notices.attempt(() => studio.desk.rename(id, typed.trim()));
    renaming = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    finishRenaming(event.key === "Enter" ? event.currentTarget.value : name);
  }
</script>

<li class={["row", { current: isOpen }]}>
  {#if renaming}
    <input
      class="grow"
      aria-label="Title"
      value={name}
      {onkeydown}
      onblur={({ currentTarget }) => finishRenaming(currentTarget.value)}
      {@attach (input) => input.select()}
    />
  {:else}
    <button class="open grow" aria-label="Open {name}" aria-current={isOpen} onclick={open}>
      <strong class="ellipsis">{name}</strong>
      <span class="muted ellipsis">{isOpen ? "open now · " : ""}{details}</span>
    </button>
  {/if}
  <button class="quiet icon" aria-label="Rename {name}" title="Rename" onclick={() => (renaming = true)}>
    <Pencil />
  </button>
  <button
    class="quiet icon"
    aria-label="Delete {name}"
    title="Delete"
    onclick={() => studio.notices.attempt(() => studio.desk.delete(id, name))}
  >
    <Trash />
  </button>
</li>

<style>
  li {
    gap: 4px;
    min-height: 52px;
    padding: 0 8px 0 2px;
    border-radius: var(--radius);
  }

  li:hover,
  .current {
    background: var(--raised);
  }

  .open {
    display: grid;
    justify-content: stretch;
    gap: 0;
    padding-block: 6px;
    border: 0;
    background: none;
    text-align: left;
  }

  strong {
    font-weight: 600;
  }

  span {
    font-size: 12px;
  }

  input {
    margin-left: 4px;
  }
</style>
