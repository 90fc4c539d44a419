import { createContext } from "svelte";
import { presets } from "../../engine/config/presets.ts";
import type { Config } from "../../engine/config/schema.ts";
import type { Turn } from "../../engine/events/turns.ts";
import { within } from "../../engine/input/errors.ts";
import type { LogHeader } from "../../engine/log/header.ts";
import { readLog } from "../../engine/log/read.ts";
import { headerLine } from "../../engine/log/write.ts";
import { Gallery } from "../models/gallery.svelte.ts";
import { Retiming } from "../models/retiming.svelte.ts";
import { Player } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";
import { Importer } from "../models/importer.svelte.ts";
import type { Database } from "../storage/database.ts";
import { KeptJournal } from "../storage/journal.svelte.ts";
import { Library } from "../storage/library.svelte.ts";
import type { ReplayFile } from "../storage/replay-file.svelte.ts";
import { Comparison } from "../models/comparison.svelte.ts";
import { Dealer, emptyReplay } from "../models/dealer.svelte.ts";
import { Inspection } from "../models/inspection.svelte.ts";
import { Notices } from "../models/notices.svelte.ts";
import { Now } from "../models/now.svelte.ts";
import { Settings } from "../models/settings.svelte.ts";
import { Verification } from "../models/verification.svelte.ts";

export type View = "Replay" | "Compare" | "Simulate" | "Config" | "Wand";

/** The parts of a header that can change without changing any event. */
export type HeaderEdit = Partial<Pick<LogHeader, "title" | "notes" | "cues" | "overrides">>;

/** The open replay, and all that works on it. Components get it from `getStudio`, and hold no history of their own. */
export class Studio {
  readonly notices = new Notices();
  readonly settings = new Settings();
  readonly importer: Importer = new Importer(this);
  readonly library: Library;
  readonly player: Player;
  readonly now: Now;
  readonly dealer: Dealer;
  readonly inspection: Inspection;
  readonly verification: Verification;
  readonly comparison: Comparison;
  readonly retiming: Retiming;
  readonly gallery: Gallery;
  readonly journal: KeptJournal;
  /** A shared file has no library, and its replay is only watched. */
  readonly watchOnly: boolean;

  file: ReplayFile;
  view: View = $state("Replay");
  /** The name of the dialog that is open, if one is. */
  dialog: string | undefined = $state();

  constructor(database: Database | undefined) {
    this.watchOnly = database === undefined;
    this.library = new Library(database, {
      caughtUp: (file) => this.show(file),
      copied: (file) => {
        this.show(file);
        this.notices.warn(`Another tab changed this replay too. This tab's version is kept as “${file.name}”.`);
      },
      evicted: () =>
        this.notices.warn("The browser cleared the library. The open replay is safe in memory: export it to keep it.", {
          label: "Export",
          run: () => (this.dialog = "rescue"),
        }),
    });
    this.file = $state.raw(this.library.create(emptyReplay(presets.lines), "New replay"));
    this.player = new Player(this.file.replay);
    this.now = new Now(this.player);
    this.dealer = new Dealer(this);
    this.inspection = new Inspection(this);
    this.verification = new Verification(this.notices);
    this.comparison = new Comparison(this);
    this.retiming = new Retiming(this);
    this.gallery = new Gallery(this.library.art);
    this.journal = new KeptJournal(this.library.journal);
    this.dealer.played$.subscribe((turn) => void this.journal.gather(turn, this.file.id));
  }

  get replay(): Replay {
    return this.now.replay;
  }

  get config(): Config {
    return this.replay.header.config;
  }

  /** Shows a file, paused at a position. */
  open(file: ReplayFile, seq = 0): void {
    this.file = file;
    this.library.hold(file);
    this.player.open(file.replay, seq);
    this.dealer.reset();
    this.inspection.reset();
    this.comparison.close();
    this.verification.check(file.replay);
  }

  /** Returns false where the library no longer has it. */
  async openById(id: string, seq = 0): Promise<boolean> {
    const file = await this.library.load(id);
    if (file) this.open(file, seq);
    return file !== undefined;
  }

  /** Opens a replay and puts it in the library, unless the same one is there already. Returns whether it was new. */
  async add(replay: Replay, label: string, seq = 0, view: View = "Replay"): Promise<boolean> {
    const known = await this.library.find(replay);
    const file = known ?? this.library.create(replay, label);
    this.open(file, seq);
    this.view = view;
    await file.save();
    return !known;
  }

  /** Starts an empty replay under a config, with the cue sheet in use. */
  async startReplay(config: Config, view?: View): Promise<void> {
    await this.add(this.withSheetInUse(emptyReplay(config)), `New ${config.name} replay`, 0, view);
  }

  /** For a replay that the studio has just made, so that an animator goes on with the same timings. */
  withSheetInUse(replay: Replay): Replay {
    const { cues } = this.file.replay.header;
    return cues ? replay.withHeader({ ...replay.header, cues }) : replay;
  }

  /** Adds what the rules have just played to the open replay. */
  append(turn: Turn): void {
    this.change(this.file.replay.append([turn]));
  }

  /** Throws, and changes nothing, if a log with that header could not be opened again. */
  editHeader(edit: HeaderEdit): void {
    const { replay } = this.file;
    const header = { ...replay.header, ...edit };
    const line = headerLine(header);
    within("The replay can't hold that", () => readLog(line));
    this.change(replay.withHeader(header));
  }

  async rename(id: string, title: string): Promise<void> {
    if (id === this.file.id) return this.editHeader({ title });
    const file = await this.library.load(id);
    await file?.change(file.replay.withHeader({ ...file.replay.header, title }));
  }

  async delete(id: string, name: string): Promise<void> {
    const wasOpen = id === this.file.id;
    const undo = await this.library.delete(id);
    const run = (): Promise<unknown> => undo().then(() => wasOpen && this.openById(id));
    this.notices.info(`Deleted “${name}”.`, { label: "Undo", run });
    if (wasOpen && !(await this.openNewest())) await this.startReplay(this.config);
  }

  async openNewest(): Promise<boolean> {
    const id = this.library.records.find(({ deletedAt }) => !deletedAt)?.id ?? this.library.unsaved.at(-1)?.id;
    return id !== undefined && this.openById(id);
  }

  private change(replay: Replay): void {
    void this.file.change(replay);
    this.player.update(replay);
  }

  /** The file changed under the studio. */
  private show(file: ReplayFile): void {
    if (file !== this.file) return;
    this.player.update(file.replay);
    this.dealer.follow();
  }
}

export const [getStudio, setStudio] = createContext<Studio>();
