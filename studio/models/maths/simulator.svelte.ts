import type { AnyConfig } from "../../../engine/declare/index.ts";
import type { Vocabulary } from "../../../engine/events/index.ts";
import { InputError, within } from "../../../engine/input/index.ts";
import { examplePattern, parsePattern, type Pattern } from "../../../engine/pattern/index.ts";
import { vocabularyFor, type Ruleset } from "../../../engine/rules/index.ts";
import {
  DEFAULT_GOAL,
  estimateReturn,
  estimateVariation,
  findRounds,
  parseVariation,
  simulate,
  type Estimate,
  type Example,
  type Finds,
  type Goal,
  type Play,
  type Search,
  type Span,
  type Summary,
  type Variation,
  type VariedEstimate,
} from "../../../engine/simulation/index.ts";
import type { Look } from "../../../engine/view/index.ts";
import type { WandState } from "../../../engine/wand/for-studio.ts";
import { Run, type Work } from "../../workers/run.svelte.ts";
import { ByGame } from "../project/by-game.svelte.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";
import type { ConfigEditor } from "./config-editor.svelte.ts";
import type { Dealer } from "../replays/dealer.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import { ForcePicks } from "../replays/force-picks.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import { openRounds } from "./open-rounds.ts";
import type { Project } from "../project/project.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";

interface Parts {
  readonly configEditor: ConfigEditor;
  readonly dealer: Dealer;
  readonly desk: Desk;
  readonly drafts: Drafts;
  readonly notices: Notices;
  readonly now: Now;
  readonly project: Project;
  readonly rules: Rules;
}

export const TOOLS = ["Rounds", "Return", "Find"] as const;

export const MOST_FOUND = 1_000;

const OPEN_REPLAY = "replay";
export const EDITOR = "editor";

export interface ConfigChoice {
  readonly key: string;
  readonly label: string;
  readonly config: AnyConfig;
}

interface Runs {
  readonly simulation: Run<{ play: Play; span: Span }, Summary>;
  readonly search: Run<{ play: Play; span: Span; search: Search & { pattern: Pattern } }, Finds>;
  readonly estimate: Run<{ play: Play; goal: Goal }, Estimate>;
  readonly variation: Run<{ play: Play; goal: Goal; variation: Variation }, VariedEstimate[]>;
}

/** What the Simulate view was asked, and its runs. They go on while another view shows. */
export class Simulator {
  tool: (typeof TOOLS)[number] = $state("Rounds");
  /** The key of a choice. */
  source: string = $state(OPEN_REPLAY);
  seed: number = $state(1);
  from: number = $state(1);
  betPerLine: number = $state(1);
  holdsWand: boolean = $state(true);
  rounds: number = $state(10_000_000);
  seconds: number = $state(DEFAULT_GOAL.seconds);
  limit: number = $state(5);
  readonly picks = new ForcePicks(
    () => ({ game: this.game, config: this.chosen.config }),
    () => this.parts.drafts,
    "simulation",
  );

  private readonly runsByGame = new ByGame(
    () => this.game.id,
    () => this.newRuns(),
  );
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** That of the open replay, where its rules are at hand. */
  get game(): Ruleset {
    return this.parts.configEditor.game;
  }

  get runs(): Runs {
    return this.runsByGame.current;
  }

  get choices(): ConfigChoice[] {
    const { configEditor, desk } = this.parts;
    const { config } = desk;
    const edited = configEditor.config;
    return [
      ...(configEditor.isOfOpenReplay
        ? [{ key: OPEN_REPLAY, label: `The open replay's: ${config.name}`, config }]
        : []),
      { key: EDITOR, label: `The editor's: ${edited.name}`, config: edited },
      ...Object.entries(this.game.presets).map(([name, config]) => ({ key: `preset ${name}`, label: name, config })),
      ...configEditor.shelf.items.map(({ name, value }) => ({ key: `kept ${name}`, label: name, config: value })),
    ];
  }

  get chosen(): ConfigChoice {
    return this.choices.find(({ key }) => key === this.source) ?? this.choices[0]!;
  }

  get vocabulary(): Vocabulary {
    return vocabularyFor(this.game, this.chosen.config);
  }

  /** The wand at the end of the open replay, if it holds anything and the chosen config has a wand. */
  get wandOnOffer(): WandState | undefined {
    const { wand } = this.parts.dealer.end;
    return this.chosen.config.wand && wand && wand.deck.length + wand.jokers.length > 0 ? wand : undefined;
  }

  /** Rounds of the game at hand, with no force or wand. */
  plainPlay(config: AnyConfig, seed: number): Play {
    const { game } = this;
    const { rulesUrl, file: gameFile } = this.parts.project;
    return { game, ...(!game.builtIn && { rulesUrl, gameFile }), config, seed, betPerLine: 1 };
  }

  /** Whether the rules that a run played have been changed since. */
  isOutdated({ rulesUrl }: Play): boolean {
    return rulesUrl !== undefined && rulesUrl !== this.parts.project.rulesUrl;
  }

  /** A run that shows a throw in a user's rule at its line. */
  newRun<Request, Result>(work: Work<Request, Result>): Run<Request, Result> {
    return new Run(work, (error) => this.parts.project.report(error));
  }

  lookOf({ game, config }: Play): Look {
    return this.parts.now.lookOf(vocabularyFor(game, config));
  }

  /** Starts the tool that is showing, with the texts in the form. Throws if what it was asked is not valid. */
  start({ pattern, vary }: { readonly pattern: string; readonly vary: string }): void {
    const wand = this.holdsWand ? this.wandOnOffer : undefined;
    const plain = { ...this.plainPlay(this.chosen.config, this.seed), wand };
    if (this.tool === "Return") return this.startReturn(plain, vary);
    if (this.picks.fault) throw new InputError(this.picks.fault);
    const play = { ...plain, betPerLine: this.betPerLine, force: this.picks.force };
    const span = { from: this.from, count: this.rounds };
    if (this.tool === "Rounds") return void this.runs.simulation.start({ play, span });
    const { vocabulary, limit } = this;
    if (!pattern.trim()) throw new InputError(`Type a pattern to search for, such as ${examplePattern(vocabulary)}.`);
    void this.runs.search.start({ play, span, search: { pattern: parsePattern(pattern, vocabulary), limit } });
  }

  /** Opens some of a run's rounds in the debugger. */
  open(play: Play, examples: readonly Example[], label: string, pattern?: Pattern): void {
    void this.parts.notices.attempt(() => openRounds(this.parts, play, examples, label, pattern));
  }

  private newRuns(): Runs {
    return {
      simulation: this.newRun((pool, { play, span }, watch) => simulate(pool, play, span, watch)),
      search: this.newRun((pool, { play, span, search }, watch) => findRounds(pool, play, span, search, watch)),
      estimate: this.newRun((pool, { play, goal }, watch) => estimateReturn(pool, play, goal, watch)),
      variation: this.newRun((pool, { play, goal, variation }, watch) =>
        estimateVariation(pool, play, variation, goal, watch),
      ),
    };
  }

  private startReturn(play: Play, vary: string): void {
    const goal = { ...DEFAULT_GOAL, seconds: this.seconds };
    const variation = vary.trim() ? within("Vary", () => parseVariation(play, vary)) : undefined;
    this.runs.estimate.drop();
    this.runs.variation.drop();
    void (variation ? this.runs.variation.start({ play, goal, variation }) : this.runs.estimate.start({ play, goal }));
  }
}
