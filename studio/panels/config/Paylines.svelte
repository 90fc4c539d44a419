<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { COLS, LIMITS, ROWS } from "../../../engine/config/vocabulary.ts";
  import { counted } from "../../../engine/events/wording.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Card from "../../ui/Card.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  const editor = getStudio().configEditor;
  const { paylines, paySystem } = $derived(editor.draft);
  const MIDDLE = new Array<number>(COLS).fill(1);
  const note = $derived(
    paySystem === "lines"
      ? `${counted(paylines.length, "line")}; click a cell, or type each column's row`
      : "not used, as this config pays on ways",
  );

  function move(line: number, col: number, row: number): void {
    editor.set(
      ["paylines", line],
      MIDDLE.map((middle, at) => (at === col ? row : (paylines[line]![at] ?? middle))),
    );
  }
</script>

<Card title="Paylines" {note}>
  <ol>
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
            onclick={() => editor.set(["paylines"], paylines.toSpliced(line, 1))}
          >
            <X />
          </button>
        </div>
        <!-- For the pointer. The field below does the same from the keyboard. -->
        <div class="grid" aria-hidden="true" style:--rows={ROWS}>
          {#each { length: COLS }, col (col)}
            {#each { length: ROWS }, row (row)}
              <button
                class={{ on: rows[col] === row }}
                tabindex="-1"
                aria-label="Column {col}, row {row}"
                onclick={() => move(line, col, row)}
              ></button>
            {/each}
          {/each}
        </div>
        <TypedSetting label="Rows of line {line}" path={["paylines", line]} field={{ kind: "numbers" }} />
      </li>
    {/each}
  </ol>
  <div>
    <button
      disabled={paylines.length >= LIMITS.paylines}
      onclick={() => editor.set(["paylines", paylines.length], MIDDLE)}
    >
      <Plus />Add a payline
    </button>
  </div>
</Card>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
    gap: 6px 16px;
    list-style: none;
  }

  li {
    gap: 3px;
  }

  .grid {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), 16px);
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
