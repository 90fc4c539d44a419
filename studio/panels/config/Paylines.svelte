<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { counted } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { paylinesBlock, readBlock } from "../../models/maths/config-sheets.ts";
  import Card from "../../ui/Card.svelte";
  import CopyBlock from "./CopyBlock.svelte";
  import { takeBlock } from "./paste.ts";
  import TypedSetting from "./TypedSetting.svelte";

  const { configEditor: editor, notices } = getStudio();
  const paylines = $derived((editor.draft.paylines ?? []) as readonly (readonly number[])[]);
  const { heights } = $derived(editor);
  const middles = $derived(heights.map((rows) => (rows - 1) >> 1));
  const note = $derived(
    editor.noteOn(["paylines"]) ??
      `${counted(paylines.length, "line")}; click a cell, type each column's row, or paste them all from a spreadsheet`,
  );

  /** One row is its field's own. */
  function onpaste(event: ClipboardEvent): void {
    takeBlock(
      event,
      (text) => text.trim().includes("\n"),
      (text) => void notices.attempt(() => editor.laySheets([readBlock(text, "The pasted paylines")])),
    );
  }

  function move(line: number, col: number, row: number): void {
    editor.set(
      ["paylines", line],
      middles.map((middle, at) => (at === col ? row : (paylines[line]![at] ?? middle))),
    );
  }
</script>

<div {onpaste}>
  <Card title="Paylines" {note}>
    <ol style:--cols={heights.length}>
      {#each paylines as rows, line (line)}
        {const first = $derived(paylines.findIndex((other) => String(other) === String(rows)))}
        <li class="stack">
          <div class="row">
            <span class={["grow", "ellipsis", first < line ? "warn" : "muted"]}>
              Line {line}{first < line ? ` = ${first}` : ""}
            </span>
            <button
              class="quiet icon"
              aria-label="Remove line {line}"
              onclick={() => editor.removeEntry(["paylines"], line)}
            >
              <X />
            </button>
          </div>
          <!-- For the pointer. The field below does the same from the keyboard. -->
          <div class="grid" aria-hidden="true">
            {#each heights as length, col (col)}
              <div>
                {#each { length }, row (row)}
                  <button
                    class={{ on: rows[col] === row }}
                    tabindex="-1"
                    aria-label="Column {col}, row {row}"
                    onclick={() => move(line, col, row)}
                  ></button>
                {/each}
              </div>
            {/each}
          </div>
          <TypedSetting label="Rows of line {line}" path={["paylines", line]} field={{ kind: "numbers" }} />
        </li>
      {/each}
    </ol>
    <div class="row">
      <button
        disabled={paylines.length >= (editor.game.shape.fields.paylines!.max ?? Infinity)}
        onclick={() => editor.set(["paylines"], [...paylines, middles])}
      >
        <Plus />Add a payline
      </button>
      <CopyBlock what="paylines" block={() => paylinesBlock(editor.draft)} />
      {#if editor.hides(["paylines"])}
        <button onclick={() => editor.set(["paylines"], undefined)}><X />Remove them all, as none is used</button>
      {/if}
    </div>
  </Card>
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(calc(var(--cols) * 22px + 12px), 1fr));
    gap: 6px 16px;
    list-style: none;
  }

  li {
    gap: 3px;
  }

  .grid {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .grid div {
    display: grid;
    flex: 1;
    grid-auto-rows: 16px;
    gap: 2px;
  }

  .grid button {
    min-height: 0;
    padding: 0;
    border-radius: 3px;
  }

  .grid .on {
    border-color: var(--gold);
    background: var(--gold);
  }
</style>
