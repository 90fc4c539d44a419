import type { Kept, Scalar } from "../declare/operations.ts";
import { positionAt, type Position } from "../declare/position.ts";

type Lifetime = Kept["lasts"];

/** What a round's events have written to marks, meters and values. Each lasts exactly as long as it does in the state. */
export class Memory {
  private readonly values = new Map<string, Scalar>();
  private readonly marks = new Map<string, Map<Position, Scalar>>();
  /** Of all that is written. Most games leave it empty, and then pay nothing for it. */
  private readonly lifetimes = new Map<string, Lifetime>();

  get(name: string): Scalar | undefined {
    return this.values.get(name);
  }

  /** Undefined where the cell has no such mark. */
  markAt(name: string, { col, row }: Position): Scalar | undefined {
    return this.marks.get(name)?.get(positionAt(col, row));
  }

  set({ name, lasts }: Kept, value: Scalar): void {
    this.lifetimes.set(name, lasts);
    this.values.set(name, value);
  }

  mark({ name, lasts }: Kept, cells: readonly Position[], value: Scalar): void {
    const marked = this.marks.get(name) ?? new Map<Position, Scalar>();
    for (const { col, row } of cells) marked.set(positionAt(col, row), value);
    this.lifetimes.set(name, lasts);
    this.marks.set(name, marked);
  }

  unmark({ name }: Kept, cells: readonly Position[]): void {
    for (const { col, row } of cells) this.marks.get(name)?.delete(positionAt(col, row));
  }

  /** A spin, a mode or the round is over. */
  forget(over: Lifetime): void {
    if (this.lifetimes.size > 0) this.drop(over);
  }

  private drop(over: Lifetime): void {
    for (const [name, lasts] of this.lifetimes) {
      if (over !== "round" && lasts !== over) continue;
      this.lifetimes.delete(name);
      this.values.delete(name);
      this.marks.delete(name);
    }
  }
}
