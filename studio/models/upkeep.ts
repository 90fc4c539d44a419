import type { AnyConfig } from "../../engine/declare/config.ts";
import { substanceOf } from "../../engine/declare/manifest.ts";
import { sameJson } from "../../engine/input/same-json.ts";
import type { AnyHeader } from "../../engine/log/header.ts";
import { newHeader } from "../../engine/log/log.ts";
import { vocabularyFor, type Ruleset } from "../../engine/rules/ruleset.ts";
import { Replay } from "../playback/replay.ts";
import type { Library } from "../storage/library.svelte.ts";
import type { ReplayFile } from "../storage/replay-file.svelte.ts";
import type { Comparison } from "./comparison.svelte.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Games } from "./games.svelte.ts";
import type { Notices } from "./notices.svelte.ts";
import { notePreset, todaysConfig } from "./todays-config.ts";
import type { Verification } from "./verification.svelte.ts";

interface Parts {
  readonly comparison: Comparison;
  readonly desk: Desk;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly verification: Verification;
}

/** Keeps replays level with a game that is being written. No replay ever holds the events of two states of it. */
export class Upkeep {
  /** Set while it opens a replay that takes over from the open one. */
  isMoving = false;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  opened(file: ReplayFile): void {
    const game = this.parts.games.current;
    notePreset(file, game);
    if (game && file.replay.length === 0) this.renew(game);
    this.parts.verification.check(file.replay);
  }

  /** The project's rules have been saved. */
  rulesChanged(): void {
    const { comparison, desk, games, notices } = this.parts;
    if (games.current?.builtIn) return;
    notices.forgetFailures();
    this.opened(desk.file);
    if (games.current && desk.replay.length > 0) comparison.rerunToday();
  }

  /** The file to which a command for `wanted` goes: itself, or else a new one. Undefined where it has been deleted. */
  async fileToPlayOn(wanted: ReplayFile): Promise<ReplayFile | undefined> {
    const { desk, games, library, notices, verification } = this.parts;
    const game = games.need(wanted.replay.header);
    const isOpen = wanted.id === desk.file.id;
    // The rules of a built-in game don't change under the user, so a long replay's check holds up no round.
    if (isOpen && !game.builtIn) await verification.task.ended;
    const file = await desk.latest(wanted);
    if (!file) return undefined;
    const { config, change } = todaysConfig(file, game);
    const doubted = file === desk.file && (verification.mismatch ?? verification.unchecked) !== undefined;
    if (!doubted && !change && declaresAlike(file.replay.header, game, config)) return file;

    const { wand } = file.replay.startOf(file.replay.turns.length);
    const start = {
      balance: config.startBalance,
      ...(sameJson(config.wand, file.replay.header.config.wand) && { wand }),
    };
    const replay = desk.withSheetInUse(new Replay(newHeader(game, config, start)));
    const fresh = library.create(replay, `New ${config.name} replay`);
    notePreset(fresh, game);
    if (file === desk.file) this.moveTo(fresh);
    void library.change(fresh, fresh.replay);
    const why = `“${file.name}” was recorded on other rules than today's, so play goes on in “${fresh.name}”.`;
    notices.info(change ? `${why} ${change}` : why, { label: "Go back", run: () => desk.openById(file.id) });
    return fresh;
  }

  private moveTo(file: ReplayFile): void {
    this.isMoving = true;
    this.parts.desk.open(file);
    this.isMoving = false;
  }

  private renew(game: Ruleset): void {
    const { desk } = this.parts;
    const { manifest } = desk.replay.header;
    const { config, change } = todaysConfig(desk.file, game);
    if (manifest && (change || !sameJson(manifest, vocabularyFor(game, config).manifest))) desk.renew(game, config);
  }
}

/** Whether a log's header declares just what the game now does. Wording and cues don't count. */
function declaresAlike({ manifest }: AnyHeader, game: Ruleset, config: AnyConfig): boolean {
  return !manifest || sameJson(substanceOf(manifest), substanceOf(vocabularyFor(game, config).manifest));
}
