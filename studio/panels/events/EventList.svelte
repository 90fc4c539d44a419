<script lang="ts">
  import { tick, untrack } from "svelte";
  import { samePosition, type Position } from "../../../engine/declare/index.ts";
  import { eventAt, type AnyEvent } from "../../../engine/events/index.ts";
  import { getStudio } from "../../app/studio.svelte.ts";
  import EventRow from "./EventRow.svelte";
  import type { Rows } from "./rows.ts";

  const { rows, onfold }: { rows: Rows; onfold: (seq: number) => void } = $props();
  const { now, player, inspection } = getStudio();

  // Rows of one height make the window plain arithmetic. A list library would measure and index each of a million.
  const ROW_HEIGHT = 26;
  const SPARE_ROWS = 8;
  /** The window moves by so many rows at a time, so that following the playhead is mostly a plain scroll. */
  const STRIDE = 8;
  /** Below the tallest box that any browser lays out. A longer list scrolls faster than its bar. */
  const TALLEST = 15_000_000;
  /** After a jump, the spare rows wait this long, so that a scrub draws only what is seen. */
  const SETTLE_MS = 150;

  /** Where the playhead takes the list. */
  interface Move {
    readonly scrollTop: number;
    readonly far: boolean;
    /** The row that has the first slot. */
    readonly origin: number;
  }

  let list: HTMLElement;
  let height = $state(0);
  let last: Move = { scrollTop: 0, far: false, origin: 0 };
  /** Where on screen a row was clicked, to keep it there when other rounds fold. */
  let clickedAt: number | undefined;

  const fullHeight = $derived(rows.count * ROW_HEIGHT);
  const boxHeight = $derived(Math.min(fullHeight, TALLEST));
  const gearing = $derived(fullHeight > TALLEST ? (fullHeight - height) / (TALLEST - height) : 1);
  // Derived, as an effect would come only after the rows had been drawn for the old place.
  const move = $derived.by(() => {
    void [now.seq, now.replay.header.start, height];
    return untrack(follow);
  });
  let scrolled = $derived(move.scrollTop);
  let jumping = $derived(move.far);
  const origin = $derived(move.origin);
  const top = $derived(topAt(scrolled));
  const [stride, spare] = $derived(jumping ? [1, 0] : [STRIDE, SPARE_ROWS]);
  const first = $derived(Math.max(0, Math.floor(top / ROW_HEIGHT / stride) * stride - spare));
  const inView = $derived(Math.ceil(height / ROW_HEIGHT));
  const slots = $derived(inView + STRIDE + 2 * SPARE_ROWS);
  const end = $derived(Math.min(rows.count, first + inView + stride + 2 * spare));
  const shown = $derived(Array.from({ length: end - first }, (_, at) => now.replay.eventAt(rows.seqAt(first + at))!));
  const current = $derived(rows.count > 0 ? rows.rowOf(Math.max(now.seq, now.turn[0]?.seq ?? 0)) : 0);

  const breaks = $derived.by(() => {
    if (inspection.breakpoints.length === 0) return [];
    const turns = shown.map(({ seq }) => now.replay.turnAt(seq)).filter((turn, at, all) => turn !== all[at - 1]);
    return turns.flatMap((turn) => inspection.breaksIn(now.replay.eventsOf(turn)));
  });

  $effect(() => {
    const { scrollTop, far } = move;
    // Scrolling lays the page out, so it waits for all else that the playhead changes.
    if (scrollTop !== last.scrollTop) void tick().then(() => list?.scrollTo(0, scrollTop));
    [last, clickedAt] = [move, undefined];
    if (!far) return;
    const timer = setTimeout(() => (jumping = false), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function topAt(scrollTop: number): number {
    return Math.min(scrollTop * gearing, Math.max(0, fullHeight - height));
  }

  function follow(): Move {
    const [y, from] = [current * ROW_HEIGHT, topAt(last.scrollTop)];
    const margin = Math.min(3 * ROW_HEIGHT, height / 3);
    const far = y < from - ROW_HEIGHT * 4 || y > from + height + ROW_HEIGHT * 4;
    const nearest = Math.min(y - margin, Math.max(from, y + ROW_HEIGHT + margin - height));
    const wanted = clickedAt === undefined ? (far ? y - height / 2 : nearest) : y - clickedAt;
    const scrollTop = Math.round(Math.max(0, Math.min(wanted, fullHeight - height)) / gearing);
    if (!far || clickedAt !== undefined) return { ...last, scrollTop, far: false };
    return { scrollTop, far, origin: Math.floor(topAt(scrollTop) / ROW_HEIGHT) };
  }

  /** It can come a frame after the list has gone, so it does not go by `list`. */
  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    scrolled = currentTarget.scrollTop;
    last = { ...last, scrollTop: scrolled };
  }

  /** An event's cells are lit only in the playhead's spin: elsewhere they are cells of another grid. */
  function cellsHere(event: AnyEvent): readonly Position[] {
    const here = eventAt(now.turn, event.seq) && now.stateAt(event.seq).spin?.spin === now.state.spin?.spin;
    return here ? inspection.cellsOf(event) : [];
  }

  function onclick({ target }: MouseEvent, seq: number, row: number): void {
    if (target instanceof Element && target.closest("[data-folds]")) return onfold(seq);
    if (seq !== now.seq) clickedAt = row * ROW_HEIGHT - top;
    player.seek(seq);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter") return onfold(rows.seqAt(current));
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!direction || rows.count === 0) return;
    event.preventDefault();
    const onTheWay = (rows.seqAt(current) - now.seq) * direction > 0;
    player.seek(rows.seqAt(Math.max(0, Math.min(rows.count - 1, onTheWay ? current : current + direction))));
  }
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  class="list"
  role="listbox"
  tabindex="0"
  aria-label="Events"
  aria-activedescendant={shown.some(({ seq }) => seq === now.seq) ? `event-${now.seq}` : undefined}
  style:--seq-width="{Math.max(3, String(now.replay.length).length)}ch"
  {onscroll}
  onpointerleave={() => (inspection.highlight = [])}
  {onkeydown}
>
  <div class="box" role="presentation" style:height="{boxHeight}px">
    <div role="presentation" style:translate="0 {first * ROW_HEIGHT - top + top / gearing}px">
      <!-- Keyed by slot, so that a jump rewrites the rows that are there, and neither builds nor moves any. -->
      {#each shown as event, at ((((first + at - origin) % slots) + slots) % slots)}
        {const open = $derived(rows.isOpen(event.seq))}
        <!-- The list has the focus and takes the keys for its options. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="event-{event.seq}"
          role="option"
          aria-selected={event.seq === now.seq}
          aria-posinset={first + at + 1}
          aria-setsize={rows.count}
          class={[
            open !== undefined && (event.type === "SpinStarted" ? "spin" : "round"),
            event.seq > now.seq && "future",
            inspection.hovered && cellsHere(event).some((cell) => samePosition(cell, inspection.hovered!)) && "lit",
          ]}
          style:height="{ROW_HEIGHT}px"
          onclick={(click) => onclick(click, event.seq, first + at)}
          onpointerenter={() => (inspection.highlight = cellsHere(event))}
        >
          <EventRow replay={now.replay} look={now.look} {event} {open} breaks={breaks.includes(event.seq)} />
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .list {
    will-change: scroll-position;
    background: var(--panel);
    contain: strict;
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }

  .box {
    overflow: clip;
  }

  [role="option"] {
    contain: strict;
    display: flex;
    align-items: center;
    gap: 7px;
    padding: 0 10px 0 2px;
    white-space: nowrap;
    cursor: pointer;
  }

  .round {
    border-top: 1px solid var(--line);
    background: var(--raised);
  }

  .spin {
    background: #1a1625;
  }

  .future:not(.round) {
    --soft: var(--faint);
    color: var(--faint);
  }

  [role="option"]:hover,
  .lit {
    --soft: var(--muted);
    background: var(--hover);
  }

  .lit {
    box-shadow: inset 0 0 0 1px var(--gold);
  }

  [role="option"][aria-selected="true"] {
    --soft: #d3c9ee;
    background: var(--selection);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
