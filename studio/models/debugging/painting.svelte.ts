import type { Position } from "../../../engine/declare/index.ts";
import type { Vocabulary } from "../../../engine/events/index.ts";
import type { State } from "../../../engine/state/index.ts";
import type { Now } from "../now.svelte.ts";

/** The grid as the playhead's spin first landed it, with its held cells. None where nothing lands in that spin. */
export function landedIn(now: Now): State["grid"] | undefined {
  const landings = now.spin.filter((event) => now.vocabulary.kindOf(event).lands);
  return landings.map(({ seq }) => now.stateAt(seq).grid).find((grid) => grid.flat().every(Boolean));
}

/** Another grid to land in a spin. */
export class Painting {
  /** Symbol ids, as `grid[col][row]`. */
  grid: readonly (readonly string[])[] = $state.raw([]);
  brush: string = $state("");
  /** Narrows the palette to the symbols whose ids hold it. */
  search: string = $state("");

  private readonly landed: State["grid"];
  private readonly vocabulary: Vocabulary;

  constructor(landed: State["grid"], vocabulary: Vocabulary) {
    this.landed = landed;
    this.vocabulary = vocabulary;
    this.brush = vocabulary.symbols[0]!;
    this.reset();
  }

  get palette(): string[] {
    return this.vocabulary.symbols.filter((id) => id.toLowerCase().includes(this.search.trim().toLowerCase()));
  }

  /** Otherwise a fork would be the same round again. */
  get isChanged(): boolean {
    return this.grid.some((column, col) => column.some((id, row) => id !== this.landed[col]![row]!.symbolId));
  }

  isHeld({ col, row }: Position): boolean {
    return this.landed[col]![row]!.held === true;
  }

  /** A card is a whole column, so putting one on or taking one off paints all of it. A held cell stays as it is. */
  paint({ col, row }: Position): void {
    const column = this.grid[col]!;
    const whole = this.isCard(this.brush) || this.isCard(column[row]!);
    const painted = column.map((id, at) => ((whole || at === row) && !this.isHeld({ col, row: at }) ? this.brush : id));
    this.grid = this.grid.with(col, painted);
  }

  reset(): void {
    this.grid = this.landed.map((column) => column.map((cell) => cell!.symbolId));
  }

  private isCard(id: string): boolean {
    const landsTall = this.vocabulary.manifest.events.some(({ does }) =>
      does?.some((one) => one.op === "land" && one.tall),
    );
    return landsTall && this.vocabulary.symbolOf(id)?.tier === "TAROT";
  }
}
