import { presets } from "../../engine/config/presets.ts";
import type { Config } from "../../engine/config/schema.ts";
import type { Force } from "../../engine/events/force.ts";
import { InputError, within } from "../../engine/input/errors.ts";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { DEFAULT_GOAL, estimateReturn, type Estimate, type Goal } from "../../engine/simulation/estimate.ts";
import { findRounds, type Finds, type Search } from "../../engine/simulation/find.ts";
import type { Play, Span } from "../../engine/simulation/play.ts";
import { simulate } from "../../engine/simulation/simulate.ts";
import type { Summary } from "../../engine/simulation/summary.ts";
import {
  estimateVariation,
  parseVariation,
  type Variation,
  type VariedEstimate,
} from "../../engine/simulation/vary.ts";
import type { WandState } from "../../engine/wand/state.ts";
import type { Library } from "../storage/library.svelte.ts";
import { Run } from "../workers/run.svelte.ts";
import type { ConfigEditor } from "./config-editor.svelte.ts";
import type { Dealer } from "./dealer.svelte.ts";
import type { Desk } from "./desk.svelte.ts";

interface Parts {
  readonly configEditor: ConfigEditor;
  readonly dealer: Dealer;
  readonly desk: Desk;
  readonly library: Library;
}

export const TOOLS = ["Rounds", "Return", "Find"] as const;

const OPEN_REPLAY = "replay";
export const EDITOR = "editor";

export interface ConfigChoice {
  readonly key: string;
  readonly label: string;
  readonly config: Config;
}

/** What the Simulate view was asked, and its runs. They go on while another view shows. */
export class Simulator {
  tool: (typeof TOOLS)[number] = $state("Rounds");
  /** The key of a choice. */
  source: string = $state(OPEN_REPLAY);
  seed: number = $state(1);
  from: number = $state(1);
  betPerLine: number = $state(1);
  forcedTarot: string = $state("");
  forcedColumns: number[] = $state([1, 3]);
  holdsWand: boolean = $state(true);
  rounds: number = $state(10_000_000);
  seconds: number = $state(DEFAULT_GOAL.seconds);
  vary: string = $state("");
  pattern: string = $state("GridExpanded(cols=8)");
  limit: number = $state(5);

  readonly simulation = new Run<{ play: Play; span: Span }, Summary>((pool, { play, span }, watch) =>
    simulate(pool, play, span, watch),
  );
  readonly search = new Run<{ play: Play; span: Span; search: Search }, Finds>((pool, { play, span, search }, watch) =>
    findRounds(pool, play, span, search, watch),
  );
  readonly estimate = new Run<{ play: Play; goal: Goal }, Estimate>((pool, { play, goal }, watch) =>
    estimateReturn(pool, play, goal, watch),
  );
  readonly variation = new Run<{ play: Play; goal: Goal; variation: Variation }, VariedEstimate[]>(
    (pool, { play, goal, variation }, watch) => estimateVariation(pool, play, variation, goal, watch),
  );

  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get choices(): ConfigChoice[] {
    const { configEditor, desk, library } = this.parts;
    const { config } = desk;
    const edited = configEditor.config;
    return [
      { key: OPEN_REPLAY, label: `The open replay's: ${config.name}`, config },
      { key: EDITOR, label: `The editor's: ${edited.name}`, config: edited },
      ...Object.entries(presets).map(([name, preset]) => ({ key: `preset ${name}`, label: name, config: preset })),
      ...library.configs.items.map(({ name, value }) => ({ key: `kept ${name}`, label: name, config: value })),
    ];
  }

  get chosen(): ConfigChoice {
    return this.choices.find(({ key }) => key === this.source) ?? this.choices[0]!;
  }

  get tarots(): string[] {
    return this.chosen.config.symbols.filter(({ tier }) => tier === "TAROT").map(({ id }) => id);
  }

  get force(): Force | undefined {
    if (!this.tarots.includes(this.forcedTarot)) return undefined;
    return { tarots: [{ tarotType: this.forcedTarot, columns: [...this.forcedColumns].sort() }] };
  }

  /** Why the force that is asked for can't be played. */
  get forceFault(): string | undefined {
    return this.force && this.forcedColumns.length === 0
      ? `Tick a column for ${this.forcedTarot}, or force nothing.`
      : undefined;
  }

  /** The wand at the end of the open replay, if it holds anything and the chosen config has a wand. */
  get wandOnOffer(): WandState | undefined {
    const { wand } = this.parts.dealer.end;
    return this.chosen.config.wand && wand && wand.deck.length + wand.jokers.length > 0 ? wand : undefined;
  }

  /** Starts the tool that is showing. Throws if what it was asked is not valid. */
  start(): void {
    const { seed, betPerLine, force } = this;
    const { config } = this.chosen;
    const wand = this.holdsWand ? this.wandOnOffer : undefined;
    const play = { config, seed, betPerLine, force, wand };
    const span = { from: this.from, count: this.rounds };
    if (this.tool === "Return") return this.startReturn({ config, seed, betPerLine: 1, wand });
    if (this.forceFault) throw new InputError(this.forceFault);
    if (this.tool === "Rounds") return void this.simulation.start({ play, span });
    if (!this.pattern.trim()) throw new InputError("Type a pattern to search for, such as GridExpanded(cols=8).");
    void this.search.start({ play, span, search: { pattern: parsePattern(this.pattern, config), limit: this.limit } });
  }

  private startReturn(play: Play): void {
    const goal = { ...DEFAULT_GOAL, seconds: this.seconds };
    const variation = this.vary.trim() ? within("Vary", () => parseVariation(play.config, this.vary)) : undefined;
    this.estimate.drop();
    this.variation.drop();
    void (variation ? this.variation.start({ play, goal, variation }) : this.estimate.start({ play, goal }));
  }
}
