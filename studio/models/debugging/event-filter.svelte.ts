import type { Pattern } from "../../../engine/pattern/index.ts";
import { findAll, finderFor } from "../../debugger/breakpoints.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Inspection } from "./inspection.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import { Task } from "../task.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly notices: Notices;
}

interface Found {
  readonly file: ReplayFile;
  readonly pattern: Pattern;
  /** How many turns were searched. */
  readonly turns: number;
  readonly seqs: readonly number[];
}

/** The events of the open replay that a pattern matches. */
export class EventFilter {
  readonly search: Task;

  private found: Found | undefined = $state.raw();
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.search = new Task((error) => parts.notices.fail(error));
  }

  get pattern(): Pattern | undefined {
    return this.parts.inspection.pattern;
  }

  /** None without a pattern, or before the first search of this replay has ended. */
  get matches(): readonly number[] | undefined {
    return this.pattern && this.found?.file === this.parts.desk.file ? this.found.seqs : undefined;
  }

  /** Brings the matches up to date. After a spin, only the new turns are searched. */
  update(): void {
    const { pattern, found } = this;
    const { file, replay } = this.parts.desk;
    if (!pattern) return this.search.cancel();
    const known = found?.file === file && found.pattern === pattern ? found : undefined;
    this.search.run(findAll(replay, finderFor([{ pattern }], replay), known?.turns), (seqs) => {
      this.found = { file, pattern, turns: replay.turns.length, seqs: known ? known.seqs.concat(seqs) : seqs };
    });
  }
}
