<!-- The line above a run's results: its progress, how it ended, or what to do before there is one. -->
<script lang="ts" generics="Request extends { play: Play }, Result">
  import type { Snippet } from "svelte";
  import type { Play } from "../../../engine/simulation/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import Progress from "../../ui/Progress.svelte";
  import type { Run } from "../../workers/run.svelte.ts";

  interface Props {
    run: Run<Request, Result>;
    /** What it says while it runs. */
    doing: string;
    /** From 0 to 1. */
    progress: number;
    /** What it came to. */
    outcome: string;
    /** What to say before any run. */
    children: Snippet;
    actions?: Snippet;
  }

  const { run, doing, progress, outcome, children, actions }: Props = $props();
  const { simulator } = getStudio();
</script>

{#if run.failure}
  <p class="bad" role="alert">The run failed: {run.failure}</p>
{:else if run.status === "idle"}
  <div class="stack empty">{@render children()}</div>
{:else if run.status === "running"}
  <Progress label={doing} value={progress} oncancel={() => run.cancel()} />
{:else}
  <div class="row outcome">
    <p class="grow muted" role="status">{run.status === "cancelled" ? "Cancelled." : "Done."} {outcome}</p>
    {@render actions?.()}
  </div>
  {#if run.stuck}<p class="warn" role="alert">It was {run.stuck}</p>{/if}
{/if}
{#if run.request && simulator.isOutdated(run.request.play)}
  <p class="warn">
    The rules have changed since this run began. Run it again for their figures. A round opens as they now play it.
  </p>
{/if}

<style>
  .empty {
    max-width: 440px;
    margin: auto;
    text-align: center;
  }

  .outcome {
    min-height: var(--control);
  }
</style>
