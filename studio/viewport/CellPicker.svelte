<!-- The keyboard's way to point at a cell. It shows only while it has the focus. -->
<script lang="ts">
  import type { Position } from "../../engine/events/types.ts";
  import { formatPosition } from "../../engine/events/wording.ts";
  import type { GameState } from "../../engine/state/state.ts";

  interface Props {
    grid: GameState["grid"];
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
  const cell = $derived({ col: within(wanted.col, grid.length), row: within(wanted.row, grid[0]?.length ?? 1) });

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
