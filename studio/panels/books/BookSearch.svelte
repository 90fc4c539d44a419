<script lang="ts">
  import type { Vocabulary } from "../../../engine/events/index.ts";
  import type { Pattern } from "../../../engine/pattern/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import PatternInput from "../../ui/PatternInput.svelte";

  const { vocabulary }: { vocabulary: Vocabulary } = $props();
  const { books } = getStudio();
  let pattern: Pattern | undefined = $state.raw();
  let id = $state("");
  const example = $derived(vocabulary.kinds.has("winInfo") ? "winInfo(totalWin>500)" : "RoundEnded(win>500)");

  function onpattern(typed: Pattern | undefined): void {
    pattern = typed;
    if (books.wanted.trim() === "" && books.found) books.search(undefined);
  }

  function submitting(action: () => void): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      action();
    };
  }
</script>

<div class="row forms">
  <form class="row grow" onsubmit={submitting(() => books.search(pattern))}>
    <div class="grow">
      <PatternInput
        label="Books with"
        placeholder="Books with, as in {example}"
        bind:text={books.wanted}
        {vocabulary}
        {onpattern}
      />
    </div>
    <button disabled={!pattern}>Search</button>
  </form>
  <form class="row" onsubmit={submitting(() => books.openById(id))}>
    <input aria-label="Book id" placeholder="Book id" inputmode="numeric" size="8" bind:value={id} />
    <button disabled={id.trim() === ""}>Open</button>
  </form>
</div>

<style>
  .forms,
  form {
    align-items: start;
  }

  .forms {
    --control: 30px;

    gap: 18px;
  }
</style>
