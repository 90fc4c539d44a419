import { createContext } from "svelte";
import type { AnyConfig } from "../../engine/declare/index.ts";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { Assets } from "../models/assets/assets.svelte.ts";
import { Books } from "../models/books/books.svelte.ts";
import { Comparison } from "../models/debugging/comparison.svelte.ts";
import { ConfigEditor } from "../models/maths/config-editor.svelte.ts";
import { Dealer } from "../models/replays/dealer.svelte.ts";
import { Desk, emptyReplay } from "../models/replays/desk.svelte.ts";
import { ProjectFolder } from "../models/assets/folder.svelte.ts";
import { Gallery } from "../models/assets/gallery.svelte.ts";
import { Games } from "../models/project/games.svelte.ts";
import { Importer } from "../models/replays/importer.svelte.ts";
import { Inspection } from "../models/debugging/inspection.svelte.ts";
import { LibraryCheck } from "../models/debugging/library-check.svelte.ts";
import { Keyframing } from "../models/timing/keyframing.svelte.ts";
import { Live } from "../models/live/live.svelte.ts";
import { Mixer } from "../models/assets/mixer.svelte.ts";
import { Notices } from "../models/notices.svelte.ts";
import { Now } from "../models/now.svelte.ts";
import { Project } from "../models/project/project.svelte.ts";
import { Retiming } from "../models/timing/retiming.svelte.ts";
import { Rules } from "../models/project/rules.svelte.ts";
import { Screen, VIEWS, type View } from "../models/screen.svelte.ts";
import { Settings } from "../models/settings.svelte.ts";
import { SheetFiles } from "../models/timing/sheet-files.svelte.ts";
import { Sheets } from "../models/timing/sheets.svelte.ts";
import { Shrinking } from "../models/debugging/shrinking.svelte.ts";
import { Simulator } from "../models/maths/simulator.svelte.ts";
import { Sounds } from "../models/assets/sounds.svelte.ts";
import { TimeView } from "../models/timing/time-view.svelte.ts";
import { Tuner } from "../models/maths/tuner.svelte.ts";
import { Upkeep } from "../models/replays/upkeep.ts";
import { Verification } from "../models/replays/verification.svelte.ts";
import { Player } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";
import type { Database } from "../storage/database.ts";
import { KeptJournal } from "../storage/journal.svelte.ts";
import { Library } from "../storage/library.svelte.ts";
import { Drafts } from "../ui/drafts.svelte.ts";

/** Makes the models and joins them up. Components get it from `getStudio`, and hold no history of their own. */
export class Studio {
  readonly notices = new Notices((error) => this.project.report(error));
  readonly drafts = new Drafts({
    warn: (reason, holds) => this.notices.warn(reason, undefined, holds),
    tell: (news) => this.notices.info(news),
  });
  readonly screen = new Screen();
  readonly settings = new Settings();
  readonly timeView = new TimeView(() => this.now.timeline.duration);
  readonly project: Project;
  readonly library: Library;
  readonly player: Player;
  readonly now: Now;
  readonly games: Games;
  readonly rules: Rules;
  readonly upkeep: Upkeep;
  readonly desk: Desk;
  readonly live: Live;
  readonly dealer: Dealer;
  readonly inspection: Inspection;
  readonly verification: Verification;
  readonly comparison: Comparison;
  readonly retiming: Retiming;
  readonly keyframing: Keyframing;
  readonly sheets: Sheets;
  readonly configEditor: ConfigEditor;
  readonly simulator: Simulator;
  readonly tuner: Tuner;
  readonly gallery: Gallery;
  readonly sounds: Sounds;
  readonly mixer: Mixer;
  readonly folder: ProjectFolder;
  readonly assets: Assets;
  readonly sheetFiles: SheetFiles;
  readonly journal: KeptJournal;
  readonly books: Books;
  readonly importer: Importer;
  readonly libraryCheck: LibraryCheck;
  readonly shrinking: Shrinking;
  /** A shared file has no library, and its replay is only watched. */
  readonly watchOnly: boolean;

  constructor(database: Database | undefined, project: Project = new Project()) {
    this.project = project;
    this.watchOnly = database === undefined;
    this.library = new Library(database, {
      caughtUp: (file) => this.desk.refresh(file),
      copied: (file) => {
        this.desk.refresh(file);
        this.notices.warn(`Another tab changed this replay too. This tab's version is kept as “${file.name}”.`);
      },
      evicted: () =>
        this.notices.warn("The browser cleared the library. The open replay is safe in memory: export it to keep it.", {
          label: "Export",
          run: () => (this.screen.dialog = "rescue"),
        }),
    });
    const blank = this.library.create(emptyReplay(DEFAULT_GAME, DEFAULT_GAME.config), "New replay");
    this.player = new Player(blank.replay);
    this.now = new Now(this.player, this.project);
    this.gallery = new Gallery(this.library.art);
    this.journal = new KeptJournal(this.library.journal);

    const { journal, library, notices, now, player, screen } = this;
    const games = (this.games = new Games({ now, project }));
    const rules = (this.rules = new Rules({ games, notices, project }));
    const desk = (this.desk = new Desk({ games, library, notices, now, player, screen }, blank));
    const verification = (this.verification = new Verification({ games, notices, now, rules }));
    const comparison = (this.comparison = new Comparison({
      desk,
      games,
      library,
      notices,
      now,
      player,
      rules,
      screen,
    }));
    const upkeep = (this.upkeep = new Upkeep({ comparison, desk, games, library, notices, rules, verification }));
    const { drafts } = this;
    const retiming = (this.retiming = new Retiming({ desk, now, player }));
    const live = (this.live = new Live({
      desk,
      drafts,
      games,
      library,
      notices,
      player,
      retiming,
      screen,
      verification,
    }));
    const dealer = (this.dealer = new Dealer({ desk, drafts, games, live, notices, now, player, rules, upkeep }));
    const inspection = (this.inspection = new Inspection({ notices, now, player }));
    this.keyframing = new Keyframing({ inspection, now, player, retiming });
    const folder = (this.folder = new ProjectFolder(project));
    const sounds = (this.sounds = new Sounds(library.sounds));
    const mixer = (this.mixer = new Mixer({ now, sounds }));
    this.assets = new Assets({ folder, gallery: this.gallery, library, mixer, notices, now, sounds });
    const sheetFiles = (this.sheetFiles = new SheetFiles({
      desk,
      drafts: this.drafts,
      folder,
      notices,
      project,
      retiming,
    }));
    const sheets = (this.sheets = new Sheets({ desk, library, notices, retiming, sheetFiles }));
    const configEditor = (this.configEditor = new ConfigEditor({ desk, games, library, notices, now }));
    this.simulator = new Simulator({ configEditor, dealer, desk, drafts, notices, now, project, rules });
    this.tuner = new Tuner({ configEditor, notices, simulator: this.simulator });
    this.libraryCheck = new LibraryCheck({ comparison, desk, games, library, notices, rules, screen });
    this.shrinking = new Shrinking({ desk, inspection, notices, now, rules });
    const books = (this.books = new Books({ desk, inspection, notices, screen }));
    this.importer = new Importer({
      books,
      comparison,
      configEditor,
      desk,
      inspection,
      journal,
      library,
      notices,
      screen,
      sheets,
    });

    this.desk.opened$.subscribe((file) => {
      this.upkeep.opened(file);
      this.dealer.reset();
      this.inspection.reset();
      this.comparison.close();
      this.shrinking.task.cancel();
    });
    project.reloaded$.subscribe((part) => part === "rules" && this.rulesChanged());
    this.desk.refreshed$.subscribe(() => this.dealer.follow());
    this.dealer.played$.subscribe(({ turn, replayId }) => void this.journal.gather(turn, replayId));
  }

  get replay(): Replay {
    return this.desk.replay;
  }

  get config(): AnyConfig {
    return this.desk.config;
  }

  /** Those that have something to show. */
  get views(): readonly View[] {
    const absent: Partial<Record<View, boolean>> = {
      Wand: !this.now.vocabulary.manifest.wand,
      Books: !this.books.reading,
    };
    return VIEWS.filter((view) => !absent[view]);
  }

  private rulesChanged(): void {
    this.rules.stop();
    this.upkeep.rulesChanged();
  }
}

export const [getStudio, setStudio] = createContext<Studio>();
