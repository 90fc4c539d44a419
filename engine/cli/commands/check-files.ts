// Checks log files on any thread. The threads share one counter, and each takes the next file as it is free.
import type { AnyConfig } from "../../declare/config.ts";
import { InputError } from "../../input/errors.ts";
import type { AnyHeader } from "../../log/header.ts";
import { Checker } from "../../regression/check.ts";
import { resultOf, unreadable, type CheckedFile } from "../../regression/report.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { faultText } from "../io/faults.ts";
import { nameOf } from "../io/input.ts";
import { rerunConfigOf, type ConfigChange } from "../load/config.ts";
import { readWholeLog } from "../load/log-files.ts";

export interface CheckOrder extends Pick<ConfigChange, "preset" | "sources"> {
  readonly paths: readonly string[];
  /** Where a worker imports the project's game from, if there is one. */
  readonly rulesUrl: string | undefined;
  /** The place in `paths` of the next file, in shared memory. */
  readonly next: Int32Array;
}

export class FileChecker {
  /** Why the change of config did not fit a log, as long as it has fitted none. */
  misfit: InputError | undefined;
  private hasFitted = false;
  private readonly change: ConfigChange;
  private readonly rulesOf: (header: AnyHeader) => Ruleset;
  /** By the log's own config, as text. Logs that share one also share all the tables that are made from it. */
  private readonly configs = new Map<string, AnyConfig>();

  constructor(change: ConfigChange, rulesOf: (header: AnyHeader) => Ruleset) {
    this.change = change;
    this.rulesOf = rulesOf;
  }

  /** What a log is rerun on. */
  setupOf(header: AnyHeader): [game: Ruleset, config: AnyConfig] {
    const game = this.rulesOf(header);
    const key = JSON.stringify([game.id, header.config]);
    try {
      if (!this.configs.has(key)) this.configs.set(key, rerunConfigOf(header, game, this.change));
    } catch (error) {
      if (error instanceof InputError && !this.hasFitted) this.misfit ??= error;
      throw error;
    }
    this.hasFitted = true;
    this.misfit = undefined;
    return [game, this.configs.get(key)!];
  }

  async check(path: string): Promise<CheckedFile> {
    let checker: Checker | undefined;
    try {
      await readWholeLog(path, {
        header: (header) => (checker = new Checker(header, ...this.setupOf(header), faultText)),
        turn: (turn) => checker!.turn(turn),
      });
      return resultOf(nameOf(path), checker!.change);
    } catch (error) {
      return unreadable(nameOf(path), error);
    }
  }

  /** This thread's share of the files, each with its place among them. */
  async *share({ paths, next }: CheckOrder): AsyncGenerator<[number, CheckedFile]> {
    for (let at; (at = Atomics.add(next, 0, 1)) < paths.length;) yield [at, await this.check(paths[at]!)];
  }
}
