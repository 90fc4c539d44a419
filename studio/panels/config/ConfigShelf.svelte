<!-- Where a config comes from and where it goes: presets, the library and files. -->
<script lang="ts">
  import Save from "@lucide/svelte/icons/save";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { AnyConfig } from "../../../engine/declare/index.ts";
  import { does } from "../../app/actions/button.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Menu from "../../ui/Menu.svelte";
  import TypedSetting from "./TypedSetting.svelte";

  const studio = getStudio();
  const { notices } = studio;
  const editor = studio.configEditor;

  const { game, config, fault, shelf: configs } = $derived(editor);
  const { presets, shape } = $derived(game);
  const inFolder = $derived(Object.keys(shape.files).length > 1 || shape.keptInSheets);
  const others = $derived(studio.games.all.filter(({ id, builtIn }) => game.builtIn && builtIn && id !== game.id));
  const kept = $derived(configs.get(config.name));
  const same = (other: AnyConfig | undefined): boolean => !fault && JSON.stringify(other) === JSON.stringify(config);
  const standing = $derived.by(() => {
    if (Object.values(presets).some(same)) return "A preset";
    if (same(kept)) return "Kept in the library";
    return kept ? "Differs from the kept one" : "Not kept yet";
  });
</script>

<div class="row wrap bar">
  <Menu label="Open">
    <button disabled={!editor.isOfOpenReplay} onclick={() => editor.load(studio.config)}>
      The open replay's config
    </button>
    <h3>Presets</h3>
    {#each Object.entries(presets) as [name, preset] (name)}<button onclick={() => editor.load(preset)}>
        {name}
      </button>{/each}
    {#each others as other (other.id)}
      <h3>{other.title}, in a new replay</h3>
      {#each Object.entries(other.presets) as [name, config] (name)}
        <button onclick={() => notices.attempt(() => editor.open({ game: other, config }))}>{name}</button>
      {/each}
    {/each}
    {#if configs.items.length > 0}<h3>The library</h3>{/if}
    {#each configs.items as { name, value } (name)}
      <button onclick={() => editor.load(value)}><span class="ellipsis">{name}</span></button>
    {/each}
  </Menu>
  <label class="row muted name">
    <span>Name</span><TypedSetting label="Name" path={["name"]} field={{ kind: "word" }} />
  </label>
  <button disabled={!!fault || same(kept)} onclick={() => editor.keep()}><Save />Keep</button>
  {#if kept}<button
      class="icon"
      aria-label="Delete from the library"
      title="Delete from the library"
      onclick={() => editor.deleteKept()}
    >
      <Trash />
    </button>{/if}
  <span class="muted grow ellipsis" role="status">{standing}</span>
  <button data-repeats {...does(studio, "undoConfig")}><Undo />Undo the edit</button>
  <Menu label="Import a config">
    <button {...does(studio, "importConfig")}>From files…</button>
    {#if inFolder}<button {...does(studio, "importConfigFolder")}> From a folder of three… </button>{/if}
  </Menu>
  <Menu label="Export the config">
    <button {...does(studio, "saveConfig")}>As one JSON file</button>
    {#if inFolder}<button {...does(studio, "saveConfigFolder")}> As three files, zipped </button>{/if}
  </Menu>
</div>

<style>
  .bar {
    padding: 8px 18px;
    border-bottom: 1px solid var(--line);
  }

  .name {
    width: 250px;
    margin-left: 6px;
  }

  .name span {
    flex: none;
  }
</style>
