<script lang="ts">
  import { shortcutsOf } from "../../app/keys.ts";
  import { RENDERERS } from "../../models/settings.svelte.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Dialog from "../../ui/Dialog.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const studio = getStudio();
  const { settings } = studio;

  const RENDERER_NAMES = { auto: "Automatic", webgl: "WebGL", canvas: "Canvas" };
  const KEY_NAMES: Record<string, string> = {
    " ": "Space",
    ArrowLeft: "←",
    ArrowRight: "→",
    PageUp: "Page Up",
    PageDown: "Page Down",
    Escape: "Esc",
  };

  function nameOf(key: string): string {
    return KEY_NAMES[key] ?? (/^[A-Z]$/.test(key) ? `Shift ${key}` : key.length === 1 ? key.toUpperCase() : key);
  }
</script>

<Dialog title="Keys and settings" width={540} {onclose}>
  <table>
    <thead><tr><th>Action</th><th colspan="2">Keys, back then forwards</th></tr></thead>
    <tbody>
      {#each shortcutsOf(studio).filter(({ listedAs }) => listedAs !== null) as { does, keys, listedAs } (keys[0])}
        <tr>
          <td>{does}</td>
          {#each keys as key (key)}<td colspan={3 - keys.length}><kbd>{listedAs ?? nameOf(key)}</kbd></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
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
  th {
    color: var(--muted);
    font-weight: 500;
    text-align: left;
  }

  td {
    padding-block: 1px;
  }

  kbd {
    display: inline-block;
    min-width: 24px;
    padding: 1px 6px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--raised);
    text-align: center;
  }

  .credits {
    font-size: 12px;
  }
</style>
