import { substanceOf, type AnyConfig } from "../../../engine/declare/index.ts";
import { sameJson } from "../../../engine/input/index.ts";
import { newHeader, type AnyHeader } from "../../../engine/log/index.ts";
import { vocabularyFor, type Ruleset } from "../../../engine/rules/index.ts";
import { Replay } from "../../playback/replay.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
import { isLiveId } from "../../storage/replays.ts";
import type { Comparison } from "../debugging/comparison.svelte.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import { notePreset, todaysConfig } from "./todays-config.ts";
import type { Verification } from "./verification.svelte.ts";

interface Parts {
  readonly comparison: Comparison;
  readonly desk: Desk;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly rules: Rules;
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
    const { games, notices, verification } = this.parts;
    const game = games.current;
    notePreset(file, game);
    if (game && file.replay.length === 0 && !isLiveId(file.id)) this.renew(game);
    verification.check(file.replay);
    const { warning } = verification;
    if (warning) notices.warn(warning, undefined, () => verification.warning === warning);
  }

  /** The project's rules have been saved. */
  rulesChanged(): void {
    const { comparison, desk, games, notices } = this.parts;
    if (games.current?.builtIn) return;
    notices.forgetFailures();
    this.opened(desk.file);
    if (games.current && desk.replay.length > 0) comparison.rerunSavedRules();
  }

  /** The file to which a command for `wanted` goes: itself, or else a new one. Undefined where it has been deleted. */
  async fileToPlayOn(wanted: ReplayFile): Promise<ReplayFile | undefined> {
    const { desk, games, library, notices } = this.parts;
    const matches = await this.matches(wanted);
    const file = await desk.latest(wanted);
    if (!file) return undefined;
    const game = games.need(file.replay.header);
    const { config, change } = todaysConfig(file, game);
    const wasLive = isLiveId(file.id);
    if (!wasLive && matches && !change && declaresAlike(file.replay.header, game, config)) return file;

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
    const origin = wasLive ? "from a game outside the studio" : "on other rules than today's";
    const why = `“${file.name}” was recorded ${origin}, so play goes on in “${fresh.name}”.`;
    notices.info(change ? `${why} ${change}` : why, { label: "Go back", run: () => desk.openById(file.id) });
    return fresh;
  }

  /** Whether today's rules give a file's events. */
  private async matches({ id, replay }: ReplayFile): Promise<boolean> {
    const { desk, games, rules, verification } = this.parts;
    const isOpen = (): boolean => id === desk.file.id;
    // Built-in rules don't change under the user, so the check of a long replay holds up no round.
    if (games.need(replay.header).builtIn) return !(isOpen() && verification.mismatch);
    if (isOpen()) await verification.settle();
    return isOpen() ? !verification.mismatch && !verification.unchecked : !(await rules.verify(replay));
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
