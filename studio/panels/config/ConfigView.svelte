<script lang="ts">
  import { tick } from "svelte";
  import { takesStrips } from "../../../engine/config/index.ts";
  import type { Field } from "../../../engine/declare/index.ts";
  import type { FieldPath } from "../../../engine/input/index.ts";
  import { settingsKeyOf } from "../../../engine/rules/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { readBlock } from "../../models/maths/config-sheets.ts";
  import { isTable } from "../../sharing/sheet-files.ts";
  import Card from "../../ui/Card.svelte";
  import ConfigShelf from "./ConfigShelf.svelte";
  import { controlOf } from "./fields.ts";
  import LiveReturn from "./LiveReturn.svelte";
  import { takeBlock } from "./paste.ts";
  import Paylines from "./Paylines.svelte";
  import Setting from "./Setting.svelte";
  import SettingControl from "./SettingControl.svelte";
  import StripsEditor from "./StripsEditor.svelte";
  import SymbolTable from "./SymbolTable.svelte";
  import TuneCard from "./TuneCard.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  const studio = getStudio();
  const editor = studio.configEditor;
  /** These mean the same in every game, and have places of their own. */
  const PLACED = ["name", "symbols", "features", "paylines", "wand"];

  const { game, fault, draft } = $derived(editor);
  const { fields } = $derived(game.shape);
  const hasStrips = $derived(takesStrips(game.shape));
  const placed = $derived(hasStrips ? [...PLACED, "strips"] : PLACED);
  const others = $derived(Object.entries(fields).filter(([key]) => !placed.includes(key) && !editor.hides([key])));
  const groups = $derived(others.filter(([, field]) => controlOf(field) === "group"));
  const tables = $derived(others.filter(([, field]) => controlOf(field) === "table"));
  const plain = $derived(others.filter((entry) => !groups.includes(entry) && !tables.includes(entry)));
  const features = $derived(game.features.filter(({ settings }) => Object.keys(settings).length > 0));

  /** A spreadsheet may put a picture of the block on the clipboard too, which the page would take for art. */
  function onpaste(event: ClipboardEvent): void {
    if (event.target instanceof Element && event.target.closest("input, textarea, dialog")) return;
    takeBlock(
      event,
      (text) => text.includes("\t") && isTable(text),
      (text) => void studio.notices.attempt(() => editor.laySheets([readBlock(text)])),
    );
  }

  let tuning: HTMLElement | undefined = $state();

  async function showTuning(): Promise<void> {
    studio.tuner.open();
    await tick();
    tuning?.scrollIntoView({ block: "end" });
    tuning?.querySelector("input")?.select();
  }
</script>

{#snippet control(path: FieldPath, field: Field, label: string)}
  <SettingControl {path} {field} {label} />
{/snippet}

<svelte:document {onpaste} />

{#snippet card(label: string, path: string[], field: Field)}
  <Card title={label} note={editor.noteOn(path) ?? field.about}><SettingControl {path} {field} {label} /></Card>
{/snippet}

<div class="view">
  <ConfigShelf />
  {#key game.id}
    <div class="sheet">
      {#if !editor.isOfOpenReplay}
        <p class="warn">
          The open replay's game, {studio.now.vocabulary.manifest.id}, is not at hand. This is a config for {game.id}.
        </p>
      {/if}
      {#if studio.tuner.isShown}<div bind:this={tuning}><TuneCard /></div>{/if}
      <div class={["top", { across: hasStrips || draft.wand !== undefined }]}>
        <SymbolTable />
        {#if hasStrips}<StripsEditor />{/if}
        <div class="stack">
          <Card title="The game">
            {#each plain as [key, field] (key)}<Setting path={[key]} {field} {control} />{/each}
          </Card>
          {#each groups as [key, field] (key)}{@render card(editor.labelOf(key), [key], field)}{/each}
        </div>
      </div>
      {#each tables as [key, field] (key)}{@render card(editor.labelOf(key), [key], field)}{/each}
      <div class="features" hidden={features.length === 0}>
        {#each features as feature (feature.id)}
          {const key = $derived(settingsKeyOf(feature))}
          {@render card(feature.title, ["features", key], fields.features!.fields![key]!)}
        {/each}
      </div>
      {#if fields.paylines && (!editor.hides(["paylines"]) || editor.isAtFault(["paylines"]))}<Paylines />{/if}
      {#if draft.wand !== undefined}
        <Card title="The wand" note="its cards, jokers and patterns, as JSON">
          <TypedSetting label="The wand's rules" path={["wand"]} field={{ kind: "json" }} />
        </Card>
      {/if}
    </div>
  {/key}

  <aside aria-label="This config">
    <div id="config-fault" role="alert">
      {#if fault}<div class="section fault">
          <h3>Not valid yet</h3>
          <p class="bad">{editor.describeFault()}</p>
        </div>{/if}
    </div>
    <LiveReturn />
    <div class="section">
      <h3>Try it</h3>
      <button class="primary" {...does(studio, "playConfig")}>Play with this config</button>
      <button {...does(studio, "rerunUnderConfig")}>Rerun the open replay under it</button>
      <button {...does(studio, "simulateConfig")}>Simulate it</button>
      <button onclick={showTuning}>Tune it to a return…</button>
    </div>
  </aside>
</div>

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 280px;
    min-height: 0;
  }

  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    /* In a wider table the eye loses the row between a symbol and its pays. */
    padding: 14px max(18px, (100% - 1260px) / 2);
    overflow-y: auto;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    align-items: start;
  }

  /* A paytable by count, or with tags, may need the whole width. */
  .top.across {
    grid-template-columns: minmax(0, 1fr);
  }

  .across .stack {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  }

  .across .stack :global(label.numbers) {
    grid-template-columns: minmax(0, 1fr);
    row-gap: 4px;
  }

  .features:not([hidden]) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(235px, 1fr));
  }

  .features > :global(:has(table)) {
    grid-column: span 2;
  }

  .sheet,
  .top,
  .stack,
  .features {
    gap: 14px;
  }

  aside {
    grid-area: 1 / 2 / span 2;
    border-left: 1px solid var(--line);
    background: var(--panel);
    overflow-y: auto;
  }

  .fault {
    box-shadow: inset 3px 0 var(--bad);
  }

  @media (width < 1200px) {
    .top {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @media (width < 900px) {
    .view {
      display: block;
    }

    .features > :global(:has(table)) {
      grid-column: 1 / -1;
    }
  }
</style>
