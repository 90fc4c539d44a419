<!-- The symbols, with a column for each field that the game gives a symbol. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { Json } from "../../../engine/config/shape.ts";
  import { LIMITS } from "../../../engine/declare/limits.ts";
  import { percent } from "../../../engine/simulation/figures.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Card from "../../ui/Card.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import { columnsOf, controlOf } from "./fields.ts";
  import SettingControl from "./SettingControl.svelte";
  import Table from "./Table.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  const { configEditor: editor, notices } = getStudio();

  const newId = new Draft(() => ({ key: `config of ${editor.game.id}: new symbol`, value: "" }));
  const { symbols } = $derived(editor.draft);
  const { runs, share } = $derived(editor.hints);
  const field = $derived(editor.game.shape.fields.symbols!);
  const columns = $derived(
    columnsOf(field.of!).filter(({ keys }) => keys[0] !== "id" && !editor.hides(["symbols", ...keys])),
  );

  let runsAsked = $state(0);
  const paysOf = (symbol: Json): readonly unknown[] => symbol[runs!.key] as unknown[];
  const lengths = $derived.by(() => {
    if (!runs) return [];
    const longest = Math.max(runs.usual, runsAsked, ...symbols.map((symbol) => paysOf(symbol).length));
    return Array.from({ length: Math.min(LIMITS.side, longest) + 1 }, (_, run) => run).slice(runs.shortest);
  });

  function shareOf(symbol: Json): string {
    const part = share!.of(symbol, editor.draft);
    return part >= 0 && part <= 1 ? percent(part, 1) : "–";
  }

  /** A run longer than the list pays its last entry, so the list grows to reach a run that is edited. */
  function impliedPay(at: number, run: number): { value: unknown; set(pay: unknown, field: string): void } | undefined {
    const pays = paysOf(symbols[at]!);
    if (run <= pays.length) return undefined;
    const value = pays.at(-1);
    const before = Array.from({ length: run - 1 }, (_, place) => pays[place] ?? value);
    return { value, set: (pay, field) => editor.set(["symbols", at, runs!.key], [...before, pay], field) };
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    void notices.attempt(() => Draft.take([newId], () => editor.addSymbol(newId.text.trim())));
  }
</script>

<Card title={editor.labelOf("symbols")} note={editor.noteOn(["symbols"])}>
  <Table>
    <thead>
      <tr>
        <th scope="col">Symbol</th>
        {#each columns as { keys, field } (keys.join())}
          {#if keys[0] === runs?.key}
            {#each lengths as run (run)}
              <th scope="col" class="number">Run of {run}{run === lengths.at(-1) ? "+" : ""}</th>
            {/each}
          {:else}
            <th scope="col" class={controlOf(field)} title={field.about}>{editor.labelOf(...keys)}</th>
          {/if}
          {#if keys[0] === share?.key}<th scope="col" class="number share">Share</th>{/if}
        {/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each symbols as symbol, at (symbol.id)}
        {const { id } = $derived(symbol)}
        <tr>
          <th scope="row">
            <span class="row"><SymbolIcon {id} look={editor.look} size={20} /><span class="ellipsis">{id}</span></span>
          </th>
          {#each columns as { keys, field } (keys.join())}
            {#if keys[0] === runs?.key}
              {#each lengths as run (run)}
                <td class="number">
                  <TypedSetting
                    label="{id} pay for {run}"
                    path={["symbols", at, ...keys, run - 1]}
                    field={{ kind: "number" }}
                    implied={impliedPay(at, run)}
                  />
                </td>
              {/each}
            {:else}
              <td class={controlOf(field)}>
                <SettingControl
                  path={["symbols", at, ...keys]}
                  {field}
                  label="{id} {editor.labelOf(...keys).toLowerCase()}"
                />
              </td>
            {/if}
            {#if keys[0] === share?.key}<td class="number muted share">{shareOf(symbol)}</td>{/if}
          {/each}
          <td class="remove">
            <button class="quiet icon" aria-label="Remove {id}" onclick={() => editor.removeEntry(["symbols"], at)}>
              <X />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </Table>
  <form class="row wrap" onsubmit={add}>
    <input
      aria-label="The id of a new symbol"
      placeholder="New symbol's id"
      maxlength={LIMITS.nameLength}
      bind:value={newId.text}
    />
    <button disabled={!newId.text.trim() || symbols.length >= field.max!}><Plus />Add the symbol</button>
    <span class="grow"></span>
    {#if runs}
      <button
        type="button"
        title="On a grid that grows, runs can be longer than {runs.usual}"
        disabled={lengths.at(-1) === LIMITS.side}
        onclick={() => (runsAsked = lengths.at(-1)! + 1)}
      >
        <Plus />Pay a longer run
      </button>
    {/if}
  </form>
</Card>

<style>
  tr .number.share {
    padding-right: 10px;
  }
</style>
