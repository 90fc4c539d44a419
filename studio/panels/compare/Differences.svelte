<script lang="ts">
  import type { TurnDiff } from "../../../engine/log/index.ts";
  import { counted, formatNumber, ofType, shortened, titleOfRound } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import { describeDifferences, type Compared } from "../../debugger/compare.ts";
  import { valueText } from "../inspector/value-text.ts";

  const { result }: { result: Compared } = $props();
  const { comparison, now } = getStudio();
  const PAGE = 100;
  const FEW = 6;
  const FEW_DEPARTURES = 2;

  let limit = $state(PAGE);
  let winsOnly = $state(false);
  const changedWins = $derived(result.turns.filter(({ a, b, win }) => a && b && win.a !== win.b));
  const listed = $derived(winsOnly && changedWins.length > 0 ? changedWins : result.turns);
  const [earliest] = $derived(result.turns);
  const hasSeveralSeeds = $derived.by(() => {
    const commands = result.turns.map(({ a, b }) => (a ?? b)!);
    return new Set(ofType(commands, "RoundStarted").map(({ seed }) => seed)).size > 1;
  });

  function nameOf({ a, b }: TurnDiff): string {
    const command = (a ?? b)!;
    if (command.type !== "RoundStarted") return command.type;
    const title = titleOfRound(command);
    return hasSeveralSeeds && command.book === undefined ? `${title} of seed ${command.seed}` : title;
  }

  function winsOf({ a, b, win }: TurnDiff): string {
    if (!a || !b) return `only in ${a ? "A" : "B"}`;
    return win.a === win.b ? "same win" : `${formatNumber(win.a ?? 0)} → ${formatNumber(win.b ?? 0)}`;
  }

  function isShown(diff: TurnDiff): boolean {
    const { onlyInOther } = comparison;
    const [side, turn] = onlyInOther ? [diff[result.other], onlyInOther] : [diff[result.own], now.turn];
    return side !== undefined && side.seq === turn[0]?.seq;
  }

  const fieldOf = (event: object | undefined, field: string): string =>
    valueText((event as Record<string, unknown>)[field]);
</script>

<section class="section" aria-label="First difference">
  {#if earliest}
    {const { a, b, spin, fields } = $derived(earliest.first)}
    <h2>They first part at #{(a ?? b)!.seq} {(a ?? b)!.type}</h2>
    <p class="muted">
      {nameOf(earliest)}{spin === null ? "" : `, spin ${spin}`}{a && b ? "" : `. Only ${a ? "A" : "B"} has it.`}{a &&
      b &&
      a.seq !== b.seq
        ? `. In B it is #${b.seq}.`
        : ""}
    </p>
    {#if spin !== null && fieldOf(earliest.a, "force") !== fieldOf(earliest.b, "force")}
      <p class="muted">Their forces differ, and this is the first event that shows it.</p>
    {/if}
    {#each fields as field (field)}
      <p class="mono">
        {field} <span class="bad">{fieldOf(a, field)}</span> → <span class="good">{fieldOf(b, field)}</span>
      </p>
    {/each}
    <div>
      <button class="primary" onclick={() => comparison.goToDifference(earliest)}>Go to the first difference</button>
    </div>
  {:else}
    <h2>Every event is the same</h2>
    <p class="muted">
      Nothing that differs between the two shows in these rounds. Play more rounds, or compare with another.
    </p>
  {/if}
</section>

{#if result.settings.length > 0}
  <section class="section" aria-label="Settings that differ">
    <h3>Settings that differ</h3>
    <div class="mono">
      {#each result.settings.slice(0, FEW) as { path, a, b } (path)}
        <p>
          {path.replace(/^config\./, "")} <span class="bad">{shortened(valueText(a), 40)}</span> →
          <span class="good">{shortened(valueText(b), 40)}</span>
        </p>
      {/each}
    </div>
    {#if result.settings.length > FEW}<p class="muted">and {result.settings.length - FEW} more</p>{/if}
  </section>
{/if}

{#if result.departures?.length}
  <section class="section" aria-label="Departures">
    <h3 class="warn">The rerun departed from the commands</h3>
    {#each result.departures.slice(0, FEW_DEPARTURES) as { message }, at (at)}<p>{message}</p>{/each}
    {#if result.departures.length > FEW_DEPARTURES}<p class="muted">
        and {result.departures.length - FEW_DEPARTURES} more times
      </p>{/if}
  </section>
{/if}

{#if earliest}
  <section class="section" aria-label="Rounds that differ">
    <h3>{describeDifferences(result.turns)}</h3>
    {#if changedWins.length > 0}<label class="row muted">
        <input type="checkbox" bind:checked={winsOnly} />Only the {counted(changedWins.length, "changed win")}
      </label>{/if}
    <div>
      {#each listed.slice(0, limit) as turn (turn)}
        <button class="turn" aria-current={isShown(turn)} onclick={() => comparison.goToDifference(turn)}>
          <span>{nameOf(turn)}</span>
          <span class="grow muted">{turn.cells.length > 0 ? counted(turn.cells.length, "cell") : ""}</span>
          <span class={{ muted: turn.win.a === turn.win.b }}>{winsOf(turn)}</span>
        </button>
      {/each}
    </div>
    {#if listed.length > limit}<button onclick={() => (limit += PAGE)}>Show more</button>{/if}
  </section>
{/if}

<style>
  .turn {
    gap: 10px;
    width: 100%;
    padding-inline: 6px;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }

  .turn:hover {
    background: var(--raised);
  }

  .turn[aria-current="true"] {
    background: var(--selection);
  }
</style>
