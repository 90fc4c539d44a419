<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Vocabulary } from "../../engine/events/index.ts";
  import {
    completePattern,
    examplePattern,
    parsePattern,
    PatternError,
    type Pattern,
  } from "../../engine/pattern/index.ts";

  interface Props {
    label: string;
    text: string;
    vocabulary: Vocabulary;
    id?: string;
    /** By default, a pattern of the game's own events. */
    placeholder?: string;
    /** Called as the text changes: with its pattern, or with none where it is empty or has a fault. */
    onpattern?: (pattern: Pattern | undefined) => void;
  }

  let { label, text = $bindable(), vocabulary, id, placeholder, onpattern }: Props = $props();
  const own = $props.id();
  const CONTEXT = 18;

  let input: HTMLInputElement;
  let caret = $state(0);
  let suggesting = $state(false);
  let active = $state(0);

  const parsed = $derived.by(() => {
    try {
      return text.trim() ? parsePattern(text, vocabulary) : undefined;
    } catch (error) {
      if (error instanceof PatternError) return error;
      throw error;
    }
  });
  const fault = $derived(parsed instanceof PatternError ? parsed : undefined);
  const completion = $derived(completePattern(text.slice(0, caret), vocabulary));
  const options = $derived(suggesting ? completion.options : []);

  $effect(() => {
    const pattern = parsed instanceof PatternError ? undefined : parsed;
    untrack(() => onpattern?.(pattern));
  });

  function suggest(): void {
    caret = input.selectionStart ?? input.value.length;
    active = 0;
    suggesting = true;
  }

  async function accept(option: string): Promise<void> {
    const end = completion.from + option.length;
    text = text.slice(0, completion.from) + option + text.slice(caret).replace(/^[\w.]*/, "");
    suggesting = false;
    await tick();
    input.setSelectionRange(end, end);
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (direction && options.length > 0) active = (active + direction + options.length) % options.length;
    else if (direction) suggest();
    else if (event.key === "Enter" && options[active] !== undefined) void accept(options[active]!);
    else if (event.key === "Escape" && options.length > 0) suggesting = false;
    else return;
    event.preventDefault();
  }
</script>

<div class="field">
  <input
    bind:this={input}
    bind:value={text}
    {id}
    placeholder={placeholder ?? examplePattern(vocabulary)}
    class="mono"
    role="combobox"
    aria-label={label}
    aria-autocomplete="list"
    aria-expanded={options.length > 0}
    aria-controls="{own}-options"
    aria-activedescendant={options.length > 0 ? `${own}-${active}` : undefined}
    aria-invalid={fault !== undefined && options.length === 0}
    aria-describedby="{own}-fault"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    oninput={() => (input.value ? suggest() : (suggesting = false))}
    onblur={() => (suggesting = false)}
    {onkeydown}
  />
  <ul
    id="{own}-options"
    class="mono"
    role="listbox"
    aria-label="Completions"
    tabindex="-1"
    hidden={options.length === 0}
  >
    {#each options as option, at (option)}
      <li
        id="{own}-{at}"
        role="option"
        aria-selected={at === active}
        onpointerdown={(event) => {
          event.preventDefault();
          void accept(option);
        }}
        {@attach (item) => void (at === active && item.scrollIntoView({ block: "nearest" }))}
      >
        {option}
      </li>
    {/each}
  </ul>
  <div id="{own}-fault" aria-live="polite">
    {#if fault && options.length === 0}
      {const { offset, length, reason } = $derived(fault)}
      <p class="mono muted ellipsis place" aria-hidden="true">
        {offset > CONTEXT ? "…" : ""}{text.slice(Math.max(0, offset - CONTEXT), offset)}<mark>
          {text.slice(offset, offset + length) || "\u00a0"}
        </mark>{text.slice(offset + length)}
      </p>
      <p class="bad">At {offset + 1}: {reason}</p>
    {/if}
  </div>
</div>

<style>
  .field {
    position: relative;
  }

  input {
    width: 100%;
    height: 30px;
  }

  ul {
    position: absolute;
    inset: 33px 0 auto;
    z-index: 5;
    max-height: 220px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 10px 26px #000a;
    list-style: none;
  }

  li {
    padding: 3px 7px;
    border-radius: 4px;
    cursor: pointer;
  }

  li:hover,
  li[aria-selected="true"] {
    background: var(--selection);
  }

  p {
    font-size: 12px;
  }

  .place {
    padding-block: 6px 3px;
  }

  mark {
    background: #ff8f8826;
    color: var(--bad);
    text-decoration: underline wavy;
  }
</style>
