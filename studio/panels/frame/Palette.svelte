<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Search from "@lucide/svelte/icons/search";
  import { counted } from "../../../engine/events/index.ts";
  import { perform, type Action } from "../../app/actions/action.ts";
  import { ACTIONS, actionsOf } from "../../app/actions/index.ts";
  import { search } from "../../app/actions/search.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Keys from "../../ui/Keys.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const id = $props.id();
  const PAGE = 10;
  /** A library may hold thousands of replays, and each has its actions. */
  const MOST_SHOWN = 200;

  // As they are when it opens, so that no row moves under the hand while play goes on.
  const all = actionsOf(studio).filter(({ action }) => action !== ACTIONS.palette);
  let text = $state("");
  let at = $state(0);
  let dialog: Dialog;
  const found = $derived(search(all, text));
  const shown = $derived(found.slice(0, MOST_SHOWN));

  $effect(() => {
    if (shown[at]) document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: "nearest" });
  });

  function choose(action: Action): void {
    if (action.obstacle?.(studio)) return;
    dialog.close();
    perform(studio, action);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const row = { ArrowDown: 1, ArrowUp: -1 }[key];
    const page = { PageDown: PAGE, PageUp: -PAGE }[key];
    if (event.isComposing) return;
    if (row) at = (at + row + shown.length) % shown.length || 0;
    else if (page) at = Math.max(0, Math.min(at + page, shown.length - 1));
    else if (key === "Enter" && shown[at]) choose(shown[at]!.action);
    else if (key === "Escape" || (key.toLowerCase() === "k" && (event.ctrlKey || event.metaKey))) dialog.close();
    else if (key !== "Tab") return;
    event.preventDefault();
  }
</script>

<Dialog bind:this={dialog} title="Palette" width={640} bare {onclose}>
  <div>
    <label class="row muted">
      <Search />
      <input
        class="grow"
        role="combobox"
        aria-label="Find an action"
        aria-controls={id}
        aria-expanded={shown.length > 0}
        aria-autocomplete="list"
        aria-activedescendant={shown[at] && `${id}-${at}`}
        placeholder="Find an action, or type an event’s number"
        autocomplete="off"
        spellcheck="false"
        bind:value={text}
        oninput={() => (at = 0)}
        {onkeydown}
      />
    </label>
    <ul
      {id}
      role="listbox"
      aria-label="Actions"
      hidden={shown.length === 0}
      onmousedown={(down) => down.preventDefault()}
    >
      {#each shown as { group, action }, row (action)}
        {const obstacle = $derived(action.obstacle?.(studio))}
        <!-- The field keeps the focus, and takes the keys. -->
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <li
          id="{id}-{row}"
          class="row"
          role="option"
          aria-selected={row === at}
          aria-disabled={obstacle !== undefined}
          onpointermove={() => (at = row)}
          onclick={() => choose(action)}
        >
          <span class="group muted" aria-hidden="true">{group === shown[row - 1]?.group ? "" : group}</span>
          <span class="name ellipsis">{action.name}</span>
          {#if action.isOn?.(studio)}<Check /><span class="visually-hidden">(on)</span>{/if}
          <span class="grow why muted ellipsis" title={obstacle}>{obstacle}</span>
          <Keys keys={action.keys} />
        </li>
      {/each}
    </ul>
    <footer class="row muted">
      <span class="grow" role="status">
        {found.length > 0 ? counted(found.length, "action") : "No action has those words. Try fewer."}
      </span>
      <Keys keys={["↑", "↓"]} /> choose <Keys keys={["Enter"]} /> do it <Keys keys={["Escape"]} /> close
    </footer>
  </div>
</Dialog>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 484px;
  }

  label {
    padding-inline: 16px;
  }

  div label input {
    height: 48px;
    padding: 0 2px;
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
    font-size: 15px;
  }

  ul {
    padding: 6px;
    border-top: 1px solid var(--line);
    overflow-y: auto;
    scroll-padding: 6px;
  }

  li {
    position: relative;
    height: 30px;
    padding-inline: 10px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  li[aria-selected="true"] {
    background: var(--selection);
    box-shadow: inset 2px 0 var(--accent);
  }

  li[aria-disabled="true"] {
    color: var(--muted);
    cursor: not-allowed;
  }

  li :global(svg) {
    color: var(--good);
  }

  .group {
    flex: 0 0 70px;
  }

  .group,
  .why,
  footer {
    font-size: 12px;
  }

  .why {
    text-align: right;
  }

  footer {
    gap: 6px;
    padding: 7px 16px;
    border-top: 1px solid var(--line);
  }

  @media (width < 600px) {
    .group {
      display: none;
    }
  }
</style>
