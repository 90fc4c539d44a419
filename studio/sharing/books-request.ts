// What the page and the reader of Stake Engine's books say to each other.
import type { AnyHeader, AnyLog } from "../../engine/log/index.ts";
import type { Pattern } from "../../engine/pattern/index.ts";
import type { Finding, Mode, TableFigures } from "../../engine/stake/index.ts";

/** A file that was dropped, or one that `arcana studio` serves. */
export type ExportFile = Blob | { readonly url: string; readonly size: number };

/** An export's files, and how they are to be read. */
export interface Reading {
  readonly title: string;
  /** By their paths from the index. */
  readonly files: ReadonlyMap<string, ExportFile>;
  /** The path of the index, or of one file of books. */
  readonly start: { readonly index: string } | { readonly books: string };
  readonly mode?: string | undefined;
  readonly padding: boolean;
  readonly effects?: { readonly name: string; readonly text: string } | undefined;
}

/** A finding, with its book's place in the file. Its `seq` is that in a log of its book alone. */
export interface ListedFinding extends Finding {
  readonly at: number;
}

/** A few numbers for each book, by its place in the file. */
export interface Columns {
  readonly id: Float64Array;
  readonly payout: Float64Array;
  /** Without a table, each is 1. */
  readonly weight: Float64Array;
  /** Its place in `kinds`. */
  readonly kind: Uint16Array;
  readonly events: Uint32Array;
}

export interface Listing {
  /** For its words, which patterns use. */
  readonly header: AnyHeader;
  readonly mode: string;
  readonly cost: number;
  readonly hasTable: boolean;
  readonly columns: Columns;
  readonly kinds: readonly string[];
  readonly totalWeight: number;
  readonly figures: TableFigures | undefined;
  readonly findings: readonly ListedFinding[];
  readonly findingCount: number;
  /** The types that were given effects, and that no book has. */
  readonly unseen: readonly string[];
}

export type Question =
  | { readonly kind: "modes" | "list"; readonly reading: Reading }
  | { readonly kind: "search"; readonly pattern: Pattern }
  | { readonly kind: "open"; readonly at: number };

export interface Answers {
  modes: Mode[];
  list: Listing;
  /** Places in the file. */
  search: number[];
  open: AnyLog;
}

export type BooksRequest = { readonly id: number } & (Question | { readonly kind: "cancel" });

export type BooksReport = { readonly id: number } & (
  | { readonly progress: number }
  | { readonly answer: Answers[keyof Answers] }
  | { readonly failure: string; readonly badInput: boolean }
);
