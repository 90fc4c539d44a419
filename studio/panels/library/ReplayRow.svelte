<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Draft } from "../../ui/draft.svelte.ts";
  import LiveMark from "../frame/LiveMark.svelte";

  interface Props {
    id: string;
    name: string;
    details: string;
    onopen: () => void;
  }

  const { id, name, details, onopen }: Props = $props();
  const studio = getStudio();
  const isOpen = $derived(id === studio.desk.file.id);
  const recording = $derived(studio.live.recordingOf(id));
  let renaming = $state(false);
  const title = new Draft(() => ({ key: `${id}: new title`, value: name }));

  async function open(): Promise<void> {
    if (isOpen || (await studio.desk.openById(id))) onopen();
    else await studio.desk.warnOfLoss(id, `“${name}”`);
  }

  /** A title that is refused is there again the next time. */
  function finishRenaming(): void {
    if (!renaming) return;
    renaming = false;
    const rename = (typed = ""): unknown => typed.trim() && studio.desk.rename(id, typed.trim());
    void studio.notices.attempt(() => Draft.take([title], rename));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape") title.discard();
    finishRenaming();
  }
</script>

<li class={["row", { current: isOpen }]}>
  {#if renaming}
    <input
      class="grow"
      aria-label="Title"
      bind:value={title.text}
      {onkeydown}
      onblur={finishRenaming}
      {@attach (input) => input.select()}
    />
  {:else}
    <button class="open grow" aria-label="Open {name}" aria-current={isOpen} onclick={open}>
      <strong class="ellipsis">{name}</strong>
      <span class="muted ellipsis">{isOpen ? "open now · " : ""}{details}</span>
    </button>
    {#if recording?.goesOn}<LiveMark status={recording.info.status} />{/if}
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
