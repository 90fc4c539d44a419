<script lang="ts">
  import { writeTest } from "../../../engine/testing/write-test.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { copyText } from "../../ui/files.ts";

  const studio = getStudio();
  const { now, notices } = studio;

  async function copy(): Promise<void> {
    await copyText(writeTest(studio.replay.cut(now.turnIndex)));
    notices.info("Copied a Vitest test of this round. Paste it into a file whose name ends in .test.ts.");
  }
</script>

<button disabled={now.replay.length === 0} onclick={() => notices.attempt(copy)}>Copy as test</button>
