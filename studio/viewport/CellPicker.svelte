<!-- The keyboard's way to point at a cell. It shows only while it has the focus. -->
<script lang="ts">
  import { formatPosition, type Position } from "../../engine/declare/index.ts";
  import type { State } from "../../engine/state/index.ts";

  interface Props {
    grid: State["grid"];
    onmove: (cell: Position | null) => void;
    onpick: (cell: Position) => void;
  }

  const { grid, onmove, onpick }: Props = $props();

  const MOVES: Record<string, Position> = {
    ArrowLeft: { col: -1, row: 0 },
    ArrowRight: { col: 1, row: 0 },
    ArrowUp: { col: 0, row: -1 },
    ArrowDown: { col: 0, row: 1 },
  };

  let wanted = $state.raw<Position>({ col: 0, row: 0 });
  const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
  const col = $derived(within(wanted.col, grid.length));
  const cell = $derived({ col, row: within(wanted.row, grid[col]!.length) });

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    wanted = { col: cell.col + move.col, row: cell.row + move.row };
    onmove(cell);
  }
</script>

<button type="button" {onkeydown} onfocus={() => onmove(cell)} onblur={() => onmove(null)} onclick={() => onpick(cell)}>
  <span aria-live="polite">Pick cell {formatPosition(cell)}: {grid[cell.col]?.[cell.row]?.symbolId ?? "empty"}</span>
  <small aria-hidden="true">arrows move, Enter picks</small>
</button>

<style>
  button {
    position: absolute;
    bottom: 8px;
    left: 8px;
    padding: 4px 10px;
    border: 1px solid #8a82a3;
    border-radius: 6px;
    background: #150e20;
    color: #ece8f6;
    font: inherit;
    pointer-events: none;
  }

  button:not(:focus) {
    clip-path: inset(50%);
  }

  small {
    color: #b5adc9;
  }
</style>
