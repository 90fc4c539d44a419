<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import Card from "../../ui/Card.svelte";
  import { EDITOR } from "../../models/simulator.svelte.ts";
  import ConfigShelf from "./ConfigShelf.svelte";
  import { CONFIG_FIELDS, labelOf } from "./fields.ts";
  import LiveReturn from "./LiveReturn.svelte";
  import Paylines from "./Paylines.svelte";
  import Paytable from "./Paytable.svelte";
  import Setting from "./Setting.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  const studio = getStudio();
  const editor = studio.configEditor;
  const { config, fault, draft } = $derived(editor);
  const features = CONFIG_FIELDS.features.kind === "group" ? CONFIG_FIELDS.features.fields : [];

  function simulate(): void {
    studio.simulator.source = EDITOR;
    studio.screen.view = "Simulate";
  }
</script>

<div class="view">
  <ConfigShelf />
  <div class="sheet">
    <div class="top">
      <Paytable />
      <div class="stack">
        <Card title="The bet">
          {#each ["paySystem", "lineBets", "startBalance"] as const as key (key)}
            <Setting path={[key]} field={CONFIG_FIELDS[key]} />
          {/each}
        </Card>
        <Card title="Tarots">
          <Setting path={["tarots"]} field={CONFIG_FIELDS.tarots} bare />
          <p class="muted">
            The count weights are for 1, 2, 3… tarot columns. A feature that is left out of the priority is off.
          </p>
        </Card>
      </div>
    </div>
    <div class="features">
      {#each features as [key, field] (key)}
        <Card title={labelOf(key)} note={draft.tarots.priority.some((on) => on === key.toUpperCase()) ? "" : "off"}>
          <Setting path={["features", key]} {field} bare />
        </Card>
      {/each}
    </div>
    <Paylines />
    {#if config.wand}
      <Card title="The wand" note="its cards, jokers and patterns, as JSON">
        <TypedSetting label="The wand's rules" path={["wand"]} field={{ kind: "json" }} />
      </Card>
    {/if}
  </div>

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
      <button
        class="primary"
        disabled={!!fault}
        onclick={() => studio.notices.attempt(() => studio.desk.startReplay(config))}
      >
        Play with this config
      </button>
      <button disabled={!!fault || studio.replay.length === 0} onclick={() => studio.comparison.rerun(config)}>
        Rerun the open replay under it
      </button>
      <button disabled={!!fault} onclick={simulate}>Simulate it</button>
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
    padding: 14px 18px;
    overflow-y: auto;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    align-items: start;
  }

  .features {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(235px, 1fr));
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
  }
</style>
