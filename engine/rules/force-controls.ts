// How a game offers its forces to be picked. Each control gives its part of the force, once something is picked in it.

export interface ForceCard {
  /** A symbol or a feature, whose colour and icon it takes. */
  readonly id: string;
  readonly title: string;
}

/** One of some cards, such as a feature. */
export interface CardControl {
  readonly kind: "card";
  /** Unique among a game's controls. */
  readonly label: string;
  readonly cards: readonly ForceCard[];
  force(id: string): object;
}

/** Cards that are put on columns. */
export interface ColumnsControl {
  readonly kind: "columns";
  readonly label: string;
  readonly cards: readonly ForceCard[];
  readonly cols: number;
  /** Where a card goes when it is picked, unless as many columns are chosen already. */
  readonly usual: readonly number[];
  force(placed: readonly (string | null)[]): object;
}

/** Whole numbers that may each be left open: one, such as a count of scatters, or several, such as each reel's stop. */
export interface NumbersControl {
  readonly kind: "numbers";
  readonly label: string;
  readonly slots: readonly { readonly label: string; readonly min: number; readonly max: number }[];
  force(numbers: readonly (number | null)[]): object;
}

export type ForceControl = CardControl | ColumnsControl | NumbersControl;
