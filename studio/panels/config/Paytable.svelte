<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { SymbolConfig } from "../../../engine/config/schema.ts";
  import { SHORTEST_RUN } from "../../../engine/config/symbols.ts";
  import { COLS, LIMITS, MAX_COLS, TIERS } from "../../../engine/config/vocabulary.ts";
  import { percent } from "../../../engine/simulation/figures.ts";
  import { total } from "../../../engine/simulation/sums.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import Card from "../../ui/Card.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import TypedSetting from "./TypedSetting.svelte";

  const studio = getStudio();
  const editor = studio.configEditor;
  const NUMBER = { kind: "number" } as const;

  const newId = new Draft(() => ({ key: "config: new symbol", value: "" }));
  let runsAsked = $state(COLS);
  const { symbols, wand } = $derived(editor.draft);
  const longest = $derived(
    Math.min(MAX_COLS, Math.max(runsAsked, ...symbols.map(({ payValues }) => payValues.length))),
  );
  const runs = $derived(Array.from({ length: longest - SHORTEST_RUN + 1 }, (_, at) => SHORTEST_RUN + at));

  /** Of the reels' cells, or for a tarot, of the tarots that land. */
  function shareOf({ tier, baseWeight }: SymbolConfig): string {
    const rivals = symbols.filter((other) => (other.tier === "TAROT") === (tier === "TAROT"));
    const share = baseWeight / total(rivals, (rival) => Number(rival.baseWeight));
    return share >= 0 && share <= 1 ? percent(share, 1) : "–";
  }

  /** A run longer than the list pays its last entry, so the list grows to reach a run that is edited. */
  function impliedPay(at: number, run: number): { value: unknown; set(pay: unknown, field: string): void } | undefined {
    const { payValues } = symbols[at]!;
    if (run <= payValues.length) return undefined;
    const value = payValues.at(-1);
    const before = Array.from({ length: run - 1 }, (_, place) => payValues[place] ?? value);
    return { value, set: (pay, field) => editor.set(["symbols", at, "payValues"], [...before, pay], field) };
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    void studio.notices.attempt(() => Draft.take([newId], () => editor.addSymbol(newId.text.trim())));
  }
</script>

<Card title="Paytable and weights" note="pays are in line bets">
  <div class="scroller">
    <table>
      <thead>
        <tr>
          <th scope="col">Symbol</th>
          <th scope="col">Tier</th>
          <th scope="col" class="figure">Weight</th>
          <th scope="col" class="figure">Share</th>
          {#each runs as run (run)}<th scope="col" class="figure">Run of {run}{run === longest ? "+" : ""}</th>{/each}
          {#if wand}<th scope="col" class="tags">Tags</th>{/if}
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each symbols as symbol, at (symbol.id)}
          {const { id, tier } = $derived(symbol)}
          <tr>
            <th scope="row">
              <span class="row"><SymbolIcon {id} size={20} /><span class="ellipsis">{id}</span></span>
            </th>
            <td>
              <select
                aria-label="{id} tier"
                aria-invalid={editor.isAtFault(["symbols", at, "tier"])}
                value={tier}
                onchange={({ currentTarget }) => editor.set(["symbols", at, "tier"], currentTarget.value)}
              >
                {#each TIERS as option (option)}<option>{option}</option>{/each}
              </select>
            </td>
            <td class="figure">
              <TypedSetting label="{id} weight" path={["symbols", at, "baseWeight"]} field={NUMBER} />
            </td>
            <td class="figure muted">{shareOf(symbol)}</td>
            {#each runs as run (run)}
              <td class="figure">
                <TypedSetting
                  label="{id} pay for {run}"
                  path={["symbols", at, "payValues", run - 1]}
                  field={NUMBER}
                  implied={impliedPay(at, run)}
                />
              </td>
            {/each}
            {#if wand}
              <td class="tags">
                <TypedSetting
                  label="{id} tags"
                  path={["symbols", at, "tags"]}
                  field={{ kind: "words", optional: true }}
                />
              </td>
            {/if}
            <td class="figure remove">
              <button
                class="quiet icon"
                aria-label="Remove {id}"
                onclick={() => editor.set(["symbols"], symbols.toSpliced(at, 1))}
              >
                <X />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <form class="row wrap" onsubmit={add}>
    <input
      aria-label="The id of a new symbol"
      placeholder="New symbol's id"
      maxlength={LIMITS.nameLength}
      bind:value={newId.text}
    />
    <button disabled={!newId.text.trim() || symbols.length >= LIMITS.symbols}><Plus />Add the symbol</button>
    <span class="grow"></span>
    <button
      type="button"
      title="Death grows the grid, so runs can be longer than five"
      disabled={longest >= MAX_COLS}
      onclick={() => (runsAsked = longest + 1)}
    >
      <Plus />Pay a longer run
    </button>
  </form>
</Card>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 2px 3px;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }

  th[scope="row"] {
    max-width: 170px;
  }

  thead th {
    color: var(--muted);
    font-size: 12px;
  }

  .figure {
    width: 76px;
    min-width: 58px;
    text-align: right;
  }

  .muted {
    padding-right: 10px;
  }

  .tags {
    min-width: 170px;
    padding-left: 12px;
  }

  .remove {
    width: 0;
    min-width: 0;
  }
</style>
