<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { copyText } from "../../ui/files.ts";

  const { what, block }: { what: string; block: () => string } = $props();
  const { notices } = getStudio();

  async function copy(): Promise<void> {
    await copyText(block());
    notices.info(`Copied the ${what}, to paste into a spreadsheet.`);
  }
</script>

<button
  type="button"
  aria-label="Copy the {what}"
  title="For a spreadsheet. Paste a block here to bring it back."
  onclick={() => notices.attempt(copy)}
>
  <Copy />Copy
</button>
