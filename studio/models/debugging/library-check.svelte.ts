import type { AnyConfig } from "../../../engine/declare/index.ts";
import { InputError } from "../../../engine/input/index.ts";
import {
  reportOf,
  resultOf,
  unreadable,
  type CheckedFile,
  type CheckReport,
} from "../../../engine/regression/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import { adaptConfig } from "../../debugger/adapt-config.ts";
import type { Job } from "../../sharing/read-in-worker.ts";
import { nameOf } from "../../storage/database.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { Comparison } from "./comparison.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import type { Screen } from "../screen.svelte.ts";
import { Task } from "../task.svelte.ts";
import { todaysConfig } from "../replays/todays-config.ts";

interface Parts {
  readonly comparison: Comparison;
  readonly desk: Desk;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly rules: Rules;
  readonly screen: Screen;
}

/** A config for one game's replays, in the place of their own. */
interface Under {
  readonly game: Ruleset;
  readonly config: AnyConfig;
  /** It completes "rerun under …". */
  readonly name: string;
}

/** Reruns every replay in the library, and groups those that change by their cause. A report's files are replays' ids. */
export class LibraryCheck {
  readonly task: Task;
  report: CheckReport | undefined = $state.raw();
  /** The name of one of the `choices`, or nothing for each replay's own config. */
  chosen: string = $state("");
  private under: Under | undefined;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.task = new Task((error) => parts.notices.fail(error));
  }

  /** By id, the name of every replay. */
  readonly names: Readonly<Record<string, string>> = $derived.by(() => {
    const { kept, unsaved } = this.parts.library;
    return Object.fromEntries([
      ...kept.map((record) => [record.id, nameOf(record)] as const),
      ...unsaved.map(({ id, name }) => [id, name] as const),
    ]);
  });

  /** The presets and saved configs of the open replay's game. Replays of other games keep their own. */
  get choices(): Under[] {
    const { games, library } = this.parts;
    const game = games.forNewReplay;
    return [
      ...Object.entries(game.presets).map(([key, config]) => ({ game, config, name: `the ${key} preset` })),
      ...library.configsOf(game.id).items.map(({ name, value }) => ({ game, config: value, name: `“${name}”` })),
    ];
  }

  start(): void {
    const under = this.choices.find(({ name }) => name === this.chosen);
    if (!under) this.chosen = "";
    const ids = Object.keys(this.names);
    this.under = under;
    this.report = undefined;
    const checkAll = async ({ signal, progress }: Job): Promise<CheckedFile[]> => {
      const files: CheckedFile[] = [];
      for (const id of ids) {
        const job = { signal, progress: (part: number) => progress((files.length + part) / ids.length) };
        files.push(await this.check(id, under, job).catch((error: unknown) => unreadable(id, error)));
        signal.throwIfAborted();
        job.progress(0);
      }
      return files;
    };
    this.task.start(checkAll, (files) => (this.report = reportOf(files)));
  }

  /** Opens a replay where it parts from its rerun, beside that, or alone where the rules could not play it. */
  async open(id: string): Promise<void> {
    const { comparison, desk, games, screen } = this.parts;
    const found = this.report?.files.find(({ file }) => file === id);
    if (found?.status !== "changed") return;
    if (!(await desk.openById(id, found.seq))) throw new InputError("That replay is no longer in the library.");
    screen.dialog = undefined;
    const under = this.under?.game.id === games.current?.id ? this.under : undefined;
    if (found.win.now === null) screen.view = "Replay";
    else comparison.rerun(under?.config, under?.name);
  }

  private async check(id: string, under: Under | undefined, job: Job): Promise<CheckedFile> {
    const { games, library, rules } = this.parts;
    const file = await library.load(id);
    if (!file) throw new InputError("It could not be read from the library.");
    const game = games.need(file.replay.header);
    const config = under?.game.id === game.id ? adaptConfig(game, under.config) : todaysConfig(file, game).config;
    return resultOf(id, await rules.check(file.replay, config, job));
  }
}
