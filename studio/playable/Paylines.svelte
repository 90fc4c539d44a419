<script lang="ts">
  const { lines, heights }: { lines: readonly (readonly number[])[]; heights: readonly number[] } = $props();
  const rows = $derived(Math.max(...heights));
  const STEP = 10;

  /** A short column stands in the middle. */
  const topOf = (col: number, row: number): number => (row + (rows - heights[col]!) / 2) * STEP;
  const square = (col: number, row: number): string => `M${col * STEP + 1} ${topOf(col, row) + 1}h8v8h-8z`;
  const grid = $derived(heights.flatMap((height, col) => Array.from({ length: height }, (_, row) => square(col, row))));
</script>

<ol>
  {#each lines as line, at (at)}
    <li>
      <svg
        viewBox="0 0 {heights.length * STEP} {rows * STEP}"
        role="img"
        aria-label="Rows {line.map((row) => row + 1).join(', ')}"
      >
        <path d={grid.join("")} fill="#ffffff17" />
        <path d={line.map((row, col) => square(col, row)).join("")} fill="var(--gold)" />
      </svg>
      <span class="legend">{at + 1}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: 10px 14px;
  }

  li {
    display: grid;
    text-align: center;
  }
</style>
