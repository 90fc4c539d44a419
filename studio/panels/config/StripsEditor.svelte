<!-- The strips, to type or paste, beside how many of each symbol each reel has. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { LIMITS } from "../../../engine/declare/index.ts";
  import { percent } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { readBlock, stripsBlock } from "../../models/maths/config-sheets.ts";
  import Card from "../../ui/Card.svelte";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import CopyBlock from "./CopyBlock.svelte";
  import { takeBlock } from "./paste.ts";
  import { countsOn, withReels, type SetName, type Strips } from "./strips.ts";
  import StripText from "./StripText.svelte";

  const { configEditor: editor, notices } = getStudio();
  const TABS = ["Paid spin", "Free spins"] as const;

  let tab: (typeof TABS)[number] = $state(TABS[0]);
  const sets = $derived(editor.draft.strips as { base: Strips; free?: Strips });
  const set: SetName = $derived(tab === TABS[0] ? "base" : "free");
  const strips = $derived(sets[set]);
  const counts = $derived((strips ?? []).map(countsOn));
  const longest = $derived(Math.max(0, ...(strips ?? []).map(({ length }) => length)));
  const stops = $derived(Array.from({ length: longest }, (_, stop) => stop).join("\n"));
  const reels = $derived(sets.base.length);

  /** One column is its field's own. The name of a wider block says which set it is for, unless its heading does. */
  function onpaste(event: ClipboardEvent): void {
    takeBlock(
      event,
      (text) => text.includes("\t"),
      (text) => void notices.attempt(() => editor.laySheets([readBlock(text, `The pasted ${set} strips`)])),
    );
  }
</script>

<div {onpaste}>
  <Card title="Strips" note="a symbol on each line; type, or paste columns from a spreadsheet">
    <div class="row wrap">
      <Tabs label="Which strips" names={TABS} bind:selected={tab} />
      {#if set === "free"}
        <label class="row muted">
          <input
            type="checkbox"
            checked={strips !== undefined}
            onchange={({ currentTarget }) =>
              editor.set(["strips", "free"], currentTarget.checked ? sets.base : undefined)}
          />
          Strips of their own
        </label>
      {/if}
      <span class="grow"></span>
      <button
        data-repeats
        disabled={reels >= LIMITS.side}
        onclick={() => editor.edit(withReels(editor.draft, reels + 1))}
      >
        <Plus />Add a reel
      </button>
      <button data-repeats disabled={reels <= 1} onclick={() => editor.edit(withReels(editor.draft, reels - 1))}>
        <Minus />Remove the last reel
      </button>
      <CopyBlock what="strips" block={() => stripsBlock(editor.draft)} />
    </div>
    {#if strips}
      <div class="both">
        <table aria-label="Each reel's counts">
          <thead>
            <tr>
              <th scope="col">On reel</th>
              {#each strips.keys() as col (col)}<th scope="col">{col}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each editor.draft.symbols as { id } (id)}
              <tr>
                <th scope="row">
                  <span class="row"><SymbolIcon {id} look={editor.look} /><span class="ellipsis">{id}</span></span>
                </th>
                {#each strips as { length }, col (col)}
                  {const count = $derived(counts[col]?.get(id) ?? 0)}
                  <td class={{ muted: count === 0 }} title="{percent(count / length, 1)} of its stops">
                    {count || "–"}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Stops</th>
              {#each strips as { length }, col (col)}<td>{length}</td>{/each}
            </tr>
          </tfoot>
        </table>
        <div class="frame">
          <div class="strips" style:--reels={strips.length}>
            <span class="head">Stop</span>
            {#each strips.keys() as col (col)}<span class="head">Reel {col}</span>{/each}
            <span class="mono stops" aria-hidden="true">{stops}</span>
            {#each strips as strip, col (`${set} ${col}`)}<StripText {set} {col} {strip} />{/each}
          </div>
        </div>
      </div>
    {:else}
      <p class="muted">Free spins use the paid spin's strips.</p>
    {/if}
  </Card>
</div>

<style>
  .both {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 22px;
  }

  table {
    align-self: start;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    min-width: 28px;
    padding: 2px 0 2px 6px;
    font-weight: 400;
    text-align: right;
  }

  th:first-child {
    max-width: 140px;
    padding-left: 0;
    text-align: left;
  }

  tfoot {
    border-top: 1px solid var(--line);
    font-weight: 600;
  }

  thead,
  .head {
    color: var(--muted);
    font-size: 12px;
  }

  /* As tall as the counts beside it. */
  .frame {
    position: relative;
    flex: 1 1 320px;
    min-height: 240px;
  }

  .strips {
    --stop: 17px;

    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: auto repeat(var(--reels), minmax(70px, 1fr));
    align-content: start;
    column-gap: 4px;
    overflow: auto;
    scroll-padding-top: 24px;
  }

  .head {
    position: sticky;
    top: 0;
    padding: 2px 2px 2px 6px;
    background: var(--panel);
  }

  .stops {
    padding: 4px 2px 0 0;
    color: var(--faint);
    font-size: 11px;
    line-height: var(--stop);
    text-align: right;
    white-space: pre;
  }
</style>
