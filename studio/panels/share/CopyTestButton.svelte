<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import { Excerpt } from "../../models/excerpt.ts";
  import { copyText } from "../../ui/files.ts";

  const studio = getStudio();
  const { now, notices } = studio;

  async function copy(): Promise<void> {
    await copyText(await studio.rules.testOf(Excerpt.ofRound(studio).log()));
    const what = now.replay.turns.some(({ round }) => round) ? "this round" : "these commands";
    notices.info(`Copied a Vitest test of ${what}. Paste it into a file whose name ends in .test.ts.`);
  }
</script>

<button disabled={now.replay.length === 0} onclick={() => notices.attempt(copy)}>Copy as test</button>
