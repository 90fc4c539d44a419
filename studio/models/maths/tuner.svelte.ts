import type { AnyConfig } from "../../../engine/declare/index.ts";
import type { Draft } from "../../../engine/config/index.ts";
import { InputError, within } from "../../../engine/input/index.ts";
import type { Play } from "../../../engine/simulation/index.ts";
import { parseKnobs, parseReturns, parseTargets, tune } from "../../../engine/tuning/index.ts";
import type { Tuned, Tuning, Wishes } from "../../../engine/tuning/index.ts";
import type { Run } from "../../workers/run.svelte.ts";
import { ByGame } from "../project/by-game.svelte.ts";
import type { ConfigEditor } from "./config-editor.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Simulator } from "./simulator.svelte.ts";

interface Parts {
  readonly configEditor: ConfigEditor;
  readonly notices: Notices;
  readonly simulator: Simulator;
}

/** The form's texts, as the command's flags take them. */
export interface TuneForm {
  readonly rtp: string;
  readonly targets: string;
  readonly adjust: string;
}

const SEED = 1;

/** Tunes the config that is being edited. Each game has its own run, which goes on while another view or game shows. */
export class Tuner {
  keepsOrder: boolean = $state(true);

  private isOpen: boolean = $state(false);
  private readonly runs = new ByGame(
    () => this.parts.configEditor.game.id,
    () => this.newRun(),
  );
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get run(): Run<{ play: Play; wishes: Wishes }, Tuning> {
    return this.runs.current;
  }

  get isShown(): boolean {
    return this.isOpen || this.run.status !== "idle";
  }

  /** Once the run has ended. */
  get tuned(): Tuned | undefined {
    return this.run.status === "running" ? undefined : this.run.result?.results[0];
  }

  /** Whether the editor holds the tuned config. */
  get isInEditor(): boolean {
    return this.tuned !== undefined && this.holds(this.tuned.config);
  }

  /** Whether the editor holds neither that, nor the config that it was tuned from. */
  get isEditedSince(): boolean {
    const { request } = this.run;
    return request !== undefined && !this.isInEditor && !this.holds(request.play.config);
  }

  /** Throws if the form is not valid. A result that meets its targets goes into the editor, unless it would replace an edit. */
  async start(form: TuneForm): Promise<void> {
    const { configEditor, notices, simulator } = this.parts;
    const { run } = this;
    if (run.status === "running") return;
    if (configEditor.fault) throw new InputError("Mend the config before tuning it.");
    const play = simulator.plainPlay(configEditor.config, SEED);
    const request = { play, wishes: wishesOf(play, form, !this.keepsOrder) };
    await run.start(request);
    if (run.request !== request || run.status !== "done") return;
    const { verdict, changes } = run.result!.results[0]!;
    const isUntouched = run === this.run && this.holds(play.config) && !simulator.isOutdated(play);
    if (verdict !== "met" || changes.length === 0 || !isUntouched) return;
    this.take();
    notices.info("The tuned config is in the editor.");
  }

  /** As one edit. Where the editor has moved on, perhaps to another config, the tuned one brings its own name. */
  take(): void {
    const { configEditor } = this.parts;
    if (!this.tuned || this.isInEditor) return;
    const { name } = this.isEditedSince ? this.tuned.config : configEditor.draft;
    configEditor.edit({ ...(this.tuned.config as unknown as Draft), name });
  }

  open(): void {
    this.isOpen = true;
  }

  /** Stops any run, as nothing would show it. */
  close(): void {
    this.run.drop();
    this.isOpen = false;
  }

  private holds(config: AnyConfig): boolean {
    const { configEditor } = this.parts;
    const rulesOf = (one: AnyConfig): string => JSON.stringify({ ...one, name: "" });
    return !configEditor.fault && rulesOf(configEditor.config) === rulesOf(config);
  }

  private newRun(): Tuner["run"] {
    return this.parts.simulator.newRun((pool, { play, wishes }, watch) => tune(pool, play, wishes, watch));
  }
}

function wishesOf(play: Play, { rtp, targets, adjust }: TuneForm, anyOrder: boolean): Wishes {
  const returns = within("Return to reach", () => parseReturns(rtp));
  if (returns.length > 1) throw new InputError("Return to reach: give one, as the editor holds one config.");
  return {
    returns,
    targets: within("Other targets", () => parseTargets(play.game, ...entriesOf(targets))),
    knobs: within("What may change", () => parseKnobs(play, ...entriesOf(adjust))),
    anyOrder,
  };
}

/** Entries are parted by spaces, commas or semicolons before a name, so that `odds = 1 in 1,500` stays whole. */
function entriesOf(text: string): string[] {
  const entries = text.split(/[\s,;]+(?=[\p{L}*])(?!in\b)/u);
  return entries.map((entry) => entry.replace(/[\s,;]+$/, "")).filter(Boolean);
}
