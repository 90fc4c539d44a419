import { Subject, type Observable } from "rxjs";
import type { AnyConfig } from "../../../engine/declare/index.ts";
import type { Turn } from "../../../engine/events/index.ts";
import { InputError } from "../../../engine/input/index.ts";
import { gameIdOf, newHeader, type AnyHeader } from "../../../engine/log/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import { sheetIfFit } from "../../../engine/timeline/index.ts";
import type { Player } from "../../playback/player.ts";
import { Replay, type HeaderEdit } from "../../playback/replay.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Screen, View } from "../screen.svelte.ts";
import { todaysConfig } from "./todays-config.ts";

interface Parts {
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
  readonly screen: Screen;
}

export function emptyReplay(game: Ruleset, config: AnyConfig): Replay {
  return new Replay(newHeader(game, config, { balance: config.startBalance }));
}

/** The replay that is open: opening another, and every change to it. */
export class Desk {
  readonly opened$: Observable<ReplayFile>;
  /** Whenever the open file has changed under the studio, as from another tab. */
  readonly refreshed$: Observable<void>;
  file: ReplayFile;

  private readonly parts: Parts;
  private readonly opened = new Subject<ReplayFile>();
  private readonly refreshed = new Subject<void>();

  /** `file` holds the replay that the player starts with. */
  constructor(parts: Parts, file: ReplayFile) {
    this.parts = parts;
    this.file = $state.raw(file);
    this.opened$ = this.opened.asObservable();
    this.refreshed$ = this.refreshed.asObservable();
  }

  get replay(): Replay {
    return this.parts.now.replay;
  }

  get config(): AnyConfig {
    return this.replay.header.config;
  }

  /** Shows a file, paused at a position. */
  open(file: ReplayFile, seq = 0): void {
    this.file = file;
    this.parts.library.hold(file);
    this.parts.player.open(file.replay, seq);
    this.opened.next(file);
  }

  /** Returns false where the library no longer has it. */
  async openById(id: string, seq = 0): Promise<boolean> {
    const file = await this.parts.library.load(id);
    if (file) this.open(file, seq);
    return file !== undefined;
  }

  /** Says that a replay was not found, until it is back or another is opened. `what` names it. */
  async warnOfLoss(id: string, what: string): Promise<void> {
    const { library, notices } = this.parts;
    const { file } = this;
    // The list may not have heard of the loss yet.
    await library.refresh();
    notices.warn(`${what} is no longer in the library.`, undefined, () => this.file === file && !library.has(id));
  }

  /** Opens a replay and puts it in the library, unless the same one is there already. Returns whether it was new. */
  async add(replay: Replay, label: string, seq = 0, view: View = "Replay"): Promise<boolean> {
    const known = await this.parts.library.find(replay);
    const file = known ?? this.parts.library.create(replay, label);
    this.open(file, seq);
    this.parts.screen.view = view;
    await file.save();
    return !known;
  }

  /** Starts an empty replay under a config, with the cue sheet in use. */
  async startReplay(game: Ruleset, config: AnyConfig = game.config, view?: View): Promise<void> {
    await this.add(this.withSheetInUse(emptyReplay(game, config)), `New ${config.name} replay`, 0, view);
  }

  /** The same under the open replay's game and config, where that game is at hand. */
  startAnother(): Promise<void> {
    const { current, forNewReplay } = this.parts.games;
    return this.startReplay(forNewReplay, current && todaysConfig(this.file, current).config);
  }

  /** For a replay that the studio has just made, so that an animator goes on with the same timings. */
  withSheetInUse(replay: Replay): Replay {
    const { header } = this.file.replay;
    const cues = gameIdOf(header) === gameIdOf(replay.header) && sheetIfFit(header.cues, replay.vocabulary);
    return cues ? replay.withHeader({ ...replay.header, cues }) : replay;
  }

  /** A file as it now is, though it may have been closed or opened anew. Undefined once it is deleted and closed. */
  async latest({ id }: Pick<ReplayFile, "id">): Promise<ReplayFile | undefined> {
    const loaded = id === this.file.id ? undefined : await this.parts.library.load(id);
    return id === this.file.id ? this.file : loaded;
  }

  /** Adds what has just been played to a replay, open or not. It shows at once, and resolves when its save is over. */
  append(file: ReplayFile, ...turns: Turn[]): Promise<void> {
    const replay = file.replay.append(turns);
    if (file !== this.file) return this.parts.library.change(file, replay);
    this.change(replay);
    return file.save();
  }

  /** Starts the open replay, which has no events yet, over on a game as it now is. */
  renew(game: Ruleset, config: AnyConfig): void {
    const fresh = this.withSheetInUse(emptyReplay(game, config));
    this.change(fresh.withHeader({ ...fresh.header, title: this.replay.header.title }));
  }

  /** Throws, and changes nothing, if a log with that header could not be opened again. */
  editHeader(edit: HeaderEdit): void {
    this.change(this.file.replay.edited(edit));
  }

  /** The same for any replay, open or not. It also throws where the library no longer has it. */
  async editHeaderOf(id: string, edit: (header: AnyHeader) => HeaderEdit): Promise<void> {
    const { library } = this.parts;
    const file = id === this.file.id ? this.file : await library.load(id);
    if (!file) throw new InputError("That replay is no longer in the library.");
    if (file === this.file) this.editHeader(edit(file.replay.header));
    else await library.change(file, file.replay.edited(edit(file.replay.header)));
  }

  rename(id: string, title: string): Promise<void> {
    return this.editHeaderOf(id, () => ({ title }));
  }

  async delete(id: string, name: string): Promise<void> {
    const wasOpen = id === this.file.id;
    const undo = await this.parts.library.delete(id, name);
    const run = (): Promise<unknown> => undo().then(() => wasOpen && this.openById(id));
    this.parts.notices.info(`Deleted “${name}”.`, { label: "Undo", run });
    if (wasOpen && !(await this.openNewest(this.parts.games.current))) await this.startAnother();
  }

  /** The newest replay of a game, or of any. */
  async openNewest(game?: Ruleset): Promise<boolean> {
    const { kept, unsaved } = this.parts.library;
    const fits = ({ header }: Pick<Replay, "header">): boolean => !game || gameIdOf(header) === game.id;
    const id = kept.find(fits)?.id ?? unsaved.findLast(({ replay }) => fits(replay))?.id;
    return id !== undefined && this.openById(id);
  }

  /** The file changed under the studio. */
  refresh(file: ReplayFile): void {
    if (file !== this.file) return;
    this.parts.player.update(file.replay);
    this.refreshed.next();
  }

  private change(replay: Replay): void {
    void this.file.change(replay);
    this.parts.player.update(replay);
  }
}
