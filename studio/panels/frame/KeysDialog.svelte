<script lang="ts">
  import { keyedActionsOf } from "../../app/actions/index.ts";
  import { RENDERERS } from "../../models/settings.svelte.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Keys from "../../ui/Keys.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { settings } = studio;

  const RENDERER_NAMES = { auto: "Automatic", webgl: "WebGL", canvas: "Canvas" };
  const keyed = keyedActionsOf(studio);
  const keysIn = (title: string): typeof keyed => keyed.filter(({ group }) => group === title);
  // The longest first, which keeps the columns short.
  const groups = [...new Set(keyed.map(({ group }) => group))].sort((a, b) => keysIn(b).length - keysIn(a).length);
</script>

<Dialog title="Keys and settings" width={900} {onclose}>
  <div class="groups">
    {#each groups as title (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each keysIn(title) as { action } (action)}
            <div class="row">
              <dt class="grow">{action.name}</dt>
              <dd><Keys keys={action.keys} /></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <label class="row">
    Renderer
    <select bind:value={settings.renderer}>
      {#each RENDERERS as renderer (renderer)}<option value={renderer}>{RENDERER_NAMES[renderer]}</option>{/each}
    </select>
    <span class="muted">Automatic takes WebGL where there is a GPU.</span>
  </label>
  <p class="muted credits">
    Symbol art by Lorc, Delapouite, Caro Asercion, Cathelineau and Skoll, from game-icons.net (CC BY 3.0). Interface
    icons by Lucide (ISC). Cinzel, Inter and JetBrains Mono under the SIL Open Font License.
  </p>
</Dialog>

<style>
  .groups {
    columns: 250px;
    column-gap: 32px;
  }

  section {
    padding-bottom: 12px;
    break-inside: avoid;
  }

  dl .row {
    min-height: 24px;
  }

  .credits {
    font-size: 12px;
  }
</style>
