<script lang="ts">
  import { getStudio } from "../../app/studio.svelte.ts";
  import FindResults from "./FindResults.svelte";
  import ReturnResults from "./ReturnResults.svelte";
  import RoundsResults from "./RoundsResults.svelte";
  import SimulateForm from "./SimulateForm.svelte";

  const { simulator } = getStudio();
  const Results = $derived({ Rounds: RoundsResults, Return: ReturnResults, Find: FindResults }[simulator.tool]);
</script>

<div class="view">
  <SimulateForm />
  <section class="stack" aria-label="Results"><Results /></section>
</div>

<style>
  .view {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 310px minmax(0, 1fr);
    min-height: 0;
  }

  section {
    position: relative;
    gap: 14px;
    padding: 14px 18px;
    overflow-y: auto;
  }

  @media (width < 900px) {
    .view {
      grid-template: auto / minmax(0, 1fr);
    }
  }
</style>
