<!-- The symbols, with a column for each field that the game gives a symbol. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { takesPaytable, type Json } from "../../../engine/config/index.ts";
  import { LIMITS } from "../../../engine/declare/index.ts";
  import { percent } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { paytableBlock, readBlock } from "../../models/maths/config-sheets.ts";
  import Card from "../../ui/Card.svelte";
  import { Draft } from "../../ui/draft.svelte.ts";
  import SymbolIcon from "../../ui/SymbolIcon.svelte";
  import CopyBlock from "./CopyBlock.svelte";
  import { columnsOf, controlOf } from "./fields.ts";
  import { takeBlock } from "./paste.ts";
  import SettingControl from "./SettingControl.svelte";
  import { countsShown, isBare, mostOf, paysOf, withBlock, withPay, type NumberColumn } from "./symbol-cells.ts";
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
  const lengths = $derived(runs ? countsShown(runs, symbols, runsAsked) : []);
  /** The columns that a block of numbers can land on. */
  const numberColumns = $derived(
    columns.flatMap(({ keys, field }): NumberColumn[] => {
      if (keys[0] === runs?.key) return lengths.map((count) => ({ keys, count }));
      return controlOf(field) === "number" ? [{ keys }] : [];
    }),
  );
  const placeOf = (keys: readonly string[], count?: number): number =>
    numberColumns.findIndex((column) => column.keys === keys && column.count === count);

  function shareOf(symbol: Json): string {
    const part = share!.of(symbol, editor.draft);
    return part >= 0 && part <= 1 ? percent(part, 1) : "–";
  }

  function impliedPay(at: number, run: number): { value: unknown; set(pay: unknown, field: string): void } | undefined {
    const pays = paysOf(symbols[at]!, runs!.key);
    if (run <= pays.length) return undefined;
    const set = (pay: unknown, field: string): void =>
      editor.set(["symbols", at, runs!.key], withPay(pays, run, pay), field);
    return { value: pays.at(-1) ?? 0, set };
  }

  /** Numbers alone go where they are pasted. Any other block is a paytable, whose rows name their symbols. */
  function paste(event: ClipboardEvent, at: number, place: number): void {
    const lay = (text: string): void => {
      const block = readBlock(text);
      if (place >= 0 && isBare(block)) editor.edit(withBlock(editor.draft, block, at, numberColumns.slice(place)));
      else editor.laySheets([block]);
    };
    takeBlock(
      event,
      (text) => /[\t\n]/.test(text.trim()),
      (text) => void notices.attempt(() => lay(text)),
    );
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
              <th scope="col" class={["number", { count: runs?.anyCount }]}>
                {runs?.anyCount ? "" : "Run of "}{run}{run === lengths.at(-1) ? "+" : ""}
              </th>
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
                <td
                  class={["number", { count: runs?.anyCount }]}
                  onpaste={(event) => paste(event, at, placeOf(keys, run))}
                >
                  <TypedSetting
                    label="{id} pay for {run}"
                    path={["symbols", at, ...keys, run - 1]}
                    field={{ kind: "number" }}
                    implied={impliedPay(at, run)}
                  />
                </td>
              {/each}
            {:else}
              <td
                class={controlOf(field)}
                onpaste={(event) => controlOf(field) === "json" || paste(event, at, placeOf(keys))}
              >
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
        title={runs.anyCount ? undefined : `On a grid that grows, runs can be longer than ${runs.usual}`}
        disabled={lengths.at(-1) === mostOf(runs)}
        onclick={() => (runsAsked = lengths.at(-1)! + 1)}
      >
        <Plus />{runs.anyCount ? "Pay a higher count" : "Pay a longer run"}
      </button>
    {/if}
    {#if takesPaytable(editor.game.shape)}
      <CopyBlock what="paytable" block={() => paytableBlock(editor.game.shape, editor.draft)} />
    {/if}
  </form>
</Card>

<style>
  form input {
    width: 130px;
  }

  tr .number.count {
    min-width: 47px;
    padding-inline: 1px;
  }

  /* The pays take the spare width, and so stay near their symbol's name. */
  tr:has(.count) :is(th[scope="row"], .choice) {
    width: 0;
  }

  tr:has(.count) th[scope="row"] .row {
    width: max-content;
    max-width: 164px;
  }

  tr:has(.count) .choice :global(select) {
    min-width: max-content;
  }

  .count :global(input.number) {
    padding-inline: 2px 6px;
  }

  tr .number.share {
    padding-right: 10px;
  }
</style>
