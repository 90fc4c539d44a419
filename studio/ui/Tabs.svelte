<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    names: readonly Name[];
    selected: Name;
  }

  let { label, names, selected = $bindable() }: Props = $props();
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const at = (names.indexOf(selected) + direction + names.length) % names.length;
    selected = names[at]!;
    list.querySelectorAll("button")[at]?.focus();
  }
</script>

<div bind:this={list} role="tablist" aria-label={label}>
  {#each names as name (name)}
    <button
      type="button"
      role="tab"
      class="quiet"
      aria-selected={name === selected}
      tabindex={name === selected ? 0 : -1}
      onclick={() => (selected = name)}
      {onkeydown}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
  }

  button {
    padding-inline: var(--tab-padding, 12px);
  }

  button[aria-selected="true"] {
    background: var(--hover);
    color: var(--text);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
