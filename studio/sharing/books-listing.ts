import { readJsonFile } from "../../engine/input/index.ts";
import {
  BookImport,
  kindOfBook,
  MOST_FINDINGS,
  parseEffects,
  readIndex,
  sourceIn,
  sourceOf,
  Weighing,
  type Folder,
  type Mode,
  type OnProgress,
} from "../../engine/stake/index.ts";
import { stakeFile } from "./books-files.ts";
import type { ListedFinding, Listing, Reading } from "./books-request.ts";

/** Any more kinds of book are listed as one. */
const MOST_KINDS = 200;

export async function modesOf({ files, start }: Reading): Promise<Mode[]> {
  return "index" in start ? readIndex(stakeFile(start.index, files.get(start.index)!)) : [];
}

export async function importOf({ title, files, start, mode, padding, effects }: Reading): Promise<BookImport> {
  const folder: Folder = {
    title,
    file(name) {
      const path = name.replace(/^(\.\/)+/, "");
      return files.has(path) ? stakeFile(path, files.get(path)!) : undefined;
    },
  };
  const source = await ("index" in start
    ? sourceIn(folder, folder.file(start.index)!, mode)
    : sourceOf(folder.file(start.books)!, start.books, folder));
  return new BookImport(source, {
    padding,
    effects: effects ? parseEffects(readJsonFile(effects.text, effects.name)) : [],
  });
}

class Rows {
  readonly id: number[] = [];
  readonly payout: number[] = [];
  readonly weight: number[] = [];
  readonly kind: number[] = [];
  readonly events: number[] = [];
  readonly kinds: string[] = [];
  readonly findings: ListedFinding[] = [];
  readonly weighing = new Weighing();

  placeOf(kind: string): number {
    const name = this.kinds.includes(kind) || this.kinds.length < MOST_KINDS ? kind : "other";
    return this.kinds.includes(name) ? this.kinds.indexOf(name) : this.kinds.push(name) - 1;
  }
}

export async function listingOf(books: BookImport, onProgress: OnProgress): Promise<Listing> {
  let rows = new Rows();
  const { header, findingCount } = await books.check(undefined, {
    onProgress,
    onBook(at, book, row, { payout, events, findings }) {
      if (at === 0) rows = new Rows();
      const weight = Number(row?.weight ?? 1);
      rows.id.push(book.id);
      rows.payout.push(payout);
      rows.weight.push(weight);
      rows.kind.push(rows.placeOf(kindOfBook(book)));
      rows.events.push(book.events.length);
      // Stake pays what the table says.
      rows.weighing.add(weight, row?.payout ?? payout);
      for (const finding of findings.slice(0, MOST_FINDINGS - rows.findings.length)) {
        rows.findings.push({ ...finding, at, seq: finding.seq - events[0]!.seq + 1 });
      }
    },
  });
  const { mode, cost, table } = books.source;
  const { kinds, findings, weighing } = rows;
  return {
    ...{ header, mode, cost, kinds, findings, findingCount },
    hasTable: table !== undefined,
    columns: {
      id: Float64Array.from(rows.id),
      payout: Float64Array.from(rows.payout),
      weight: Float64Array.from(rows.weight),
      kind: Uint16Array.from(rows.kind),
      events: Uint32Array.from(rows.events),
    },
    totalWeight: weighing.weight,
    figures: weighing.figures(cost),
    unseen: books.unseen,
  };
}
