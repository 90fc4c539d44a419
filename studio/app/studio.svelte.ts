import { createContext } from "svelte";
import { presets } from "../../engine/config/presets.ts";
import type { Config } from "../../engine/config/schema.ts";
import { Comparison } from "../models/comparison.svelte.ts";
import { ConfigEditor } from "../models/config-editor.svelte.ts";
import { Dealer } from "../models/dealer.svelte.ts";
import { Desk, emptyReplay } from "../models/desk.svelte.ts";
import { Gallery } from "../models/gallery.svelte.ts";
import { Importer } from "../models/importer.svelte.ts";
import { Inspection } from "../models/inspection.svelte.ts";
import { Notices } from "../models/notices.svelte.ts";
import { Now } from "../models/now.svelte.ts";
import { Retiming } from "../models/retiming.svelte.ts";
import { Screen } from "../models/screen.svelte.ts";
import { Settings } from "../models/settings.svelte.ts";
import { Sheets } from "../models/sheets.svelte.ts";
import { Simulator } from "../models/simulator.svelte.ts";
import { Verification } from "../models/verification.svelte.ts";
import { Player } from "../playback/player.ts";
import type { Replay } from "../playback/replay.ts";
import type { Database } from "../storage/database.ts";
import { KeptJournal } from "../storage/journal.svelte.ts";
import { Library } from "../storage/library.svelte.ts";
import { Drafts } from "../ui/drafts.svelte.ts";

/** Makes the models and joins them up. Components get it from `getStudio`, and hold no history of their own. */
export class Studio {
  readonly notices = new Notices();
  readonly drafts = new Drafts((reason, holds) => this.notices.warn(reason, undefined, holds));
  readonly screen = new Screen();
  readonly settings = new Settings();
  readonly library: Library;
  readonly player: Player;
  readonly now: Now;
  readonly desk: Desk;
  readonly dealer: Dealer;
  readonly inspection: Inspection;
  readonly verification: Verification;
  readonly comparison: Comparison;
  readonly retiming: Retiming;
  readonly sheets: Sheets;
  readonly configEditor: ConfigEditor;
  readonly simulator: Simulator;
  readonly gallery: Gallery;
  readonly journal: KeptJournal;
  readonly importer: Importer;
  /** A shared file has no library, and its replay is only watched. */
  readonly watchOnly: boolean;

  constructor(database: Database | undefined) {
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
    const blank = this.library.create(emptyReplay(presets.lines), "New replay");
    this.player = new Player(blank.replay);
    this.now = new Now(this.player);
    this.gallery = new Gallery(this.library.art);
    this.journal = new KeptJournal(this.library.journal);
    this.verification = new Verification(this.notices);

    const { journal, library, notices, now, player, screen } = this;
    const desk = (this.desk = new Desk({ library, notices, now, player, screen }, blank));
    const dealer = (this.dealer = new Dealer({ desk, notices, now, player }));
    const inspection = (this.inspection = new Inspection({ notices, now, player }));
    const retiming = (this.retiming = new Retiming({ desk, now, player }));
    const sheets = (this.sheets = new Sheets({ desk, library, retiming }));
    const configEditor = (this.configEditor = new ConfigEditor({ desk, library, notices }));
    this.comparison = new Comparison({ desk, library, notices, now, player, screen });
    this.simulator = new Simulator({ configEditor, dealer, desk, library });
    this.importer = new Importer({ configEditor, desk, inspection, journal, library, notices, screen, sheets });

    this.desk.opened$.subscribe(({ replay }) => {
      this.dealer.reset();
      this.inspection.reset();
      this.comparison.close();
      this.verification.check(replay);
    });
    this.desk.refreshed$.subscribe(() => this.dealer.follow());
    this.dealer.played$.subscribe((turn) => void this.journal.gather(turn, this.desk.file.id));
  }

  get replay(): Replay {
    return this.desk.replay;
  }

  get config(): Config {
    return this.desk.config;
  }
}

export const [getStudio, setStudio] = createContext<Studio>();
