import type { AnyConfig } from "../declare/config.ts";
import type { Turn } from "../events/turns.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { sameJson } from "../input/same-json.ts";
import { vocabularyOf } from "../log/games.ts";
import type { AnyHeader } from "../log/header.ts";
import { newHeader, type AnyLog } from "../log/log.ts";
import { playableConfig } from "../log/table.ts";
import { vocabularyFor, type Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import { explore, type Reach } from "./explore.ts";
import { Shrinker } from "./shrinker.ts";
import { SIGHT_KINDS, Sights, type Sight } from "./sights.ts";
import type { Specimen } from "./survey.ts";
import { finish } from "./work.ts";

/** Something that a game can show. */
interface Gap {
  readonly game: string;
  readonly kind: "type" | "value" | "grid" | "pay" | "case";
  /** Of a type, a value or a pay, it is the pattern that finds it. */
  readonly name: string;
}

export interface CoverageReport {
  readonly logs: number;
  readonly rounds: number;
  /** How many things the configs can reach, and how many of those the logs show. */
  readonly total: number;
  readonly covered: number;
  /** The types of event among the gaps. */
  readonly missing: readonly string[];
  /** All that the configs can reach, and the logs never show. */
  readonly gaps: readonly Gap[];
  /** Declared types and named cases that the search for rounds never came upon. They count for nothing. */
  readonly unreached: readonly Gap[];
}

/** A round is shrunk only for about as long as so many plays of it take, as there may be hundreds. */
const FILL_TRIES = 60;
const SHORT_ENOUGH = 40;

/** What one game's logs show, beside what their configs can reach. */
export class GameCoverage {
  readonly sights: Sights;
  /** By name. */
  readonly shown = new Set<string>();
  /** By their text. */
  private readonly configs = new Map<string, AnyConfig>();
  private readonly reaches = new Map<AnyConfig, Reach>();

  constructor(game: Ruleset) {
    this.sights = new Sights(game);
  }

  /** Counts what this config can reach. Its name and its credits change none of that. */
  addConfig(config: AnyConfig): void {
    const key = JSON.stringify({ ...config, name: undefined, startBalance: undefined });
    if (!this.configs.has(key)) this.configs.set(key, config);
  }

  /** Searches each config that is new. It yields before each, as one takes a second or two. */
  *search(): Generator<number> {
    for (const config of this.configs.values()) {
      if (this.reaches.has(config)) continue;
      yield this.reaches.size / this.configs.size;
      this.reaches.set(config, explore(this.sights.game, config));
    }
  }

  get faults(): (NonNullable<Reach["fault"]> & { readonly config: AnyConfig })[] {
    return [...this.reaches].flatMap(([config, { fault }]) => (fault ? [{ ...fault, config }] : []));
  }

  /** All that some config can reach, in the order of a report, each with the shortest way to it. */
  get reachable(): Map<Sight, Specimen> {
    finish(this.search());
    const all = [...this.reaches.values()].flatMap(({ specimens }) => [...specimens]);
    const shortest = new Map(all.sort(([, a], [, b]) => b.length - a.length).map((find) => [find[0].name, find]));
    const counted = [...shortest.values()].filter(([sight]) => !this.sights.isOneOfMany(sight));
    return new Map(counted.sort(([a], [b]) => inOrder(a, b)));
  }

  get gaps(): Sight[] {
    return [...this.reachable.keys()].filter((sight) => !this.shown.has(sight.name));
  }

  get unreached(): Sight[] {
    const { sights, reachable, shown } = this;
    const declared = [...sights.game.events.map(({ type }) => sights.ofType(type)), ...sights.ownCases];
    const reached = new Set([...reachable.keys()].map(({ name }) => name));
    return declared.filter(({ name }) => !reached.has(name) && !shown.has(name));
  }

  /** Short logs that show every gap between them, each titled after the gap that it was made for. */
  *fill(): Generator<AnyLog> {
    const { reachable, gaps } = this;
    const { game } = this.sights;
    const open = new Set(gaps.map(({ name }) => name));
    // The longest first, as they show much else on their way.
    for (const gap of gaps.sort((a, b) => reachable.get(b)!.length - reachable.get(a)!.length)) {
      if (!open.has(gap.name)) continue;
      const specimen = reachable.get(gap)!;
      const turns = shortened(game, gap, specimen);
      const vocabulary = vocabularyFor(game, specimen.config);
      const shown = turns.flatMap((turn) => [...new Sights(game).in(turn, vocabulary)]);
      for (const [{ name }] of shown) open.delete(name);
      const at = shown.find(([{ name }]) => name === gap.name)?.[1];
      yield {
        header: { ...newHeader(game, specimen.config, specimen.start), title: titleOf(gap), at },
        events: turns.flat(),
      };
    }
  }
}

function shortened(game: Ruleset, gap: Sight, { config, start, commands, length }: Specimen): Turn[] {
  const table = new Table(game, config, start);
  const [first] = commands;
  if (first?.type !== "PlayRound" || length <= SHORT_ENOUGH) return commands.map((command) => table.run(command));
  const sights = new Sights(game);
  const cases = sights.cases.filter(({ sight }) => sight.name === gap.name);
  const shows = (round: Turn): boolean =>
    [...sights.in(round, vocabularyFor(game, config), cases).keys()].some(({ name }) => name === gap.name);
  return [table.run(finish(new Shrinker(table, first, shows, FILL_TRIES * length).shrink()).command)];
}

function inOrder(a: Sight, b: Sight): number {
  return (
    SIGHT_KINDS.indexOf(a.kind) - SIGHT_KINDS.indexOf(b.kind) || a.name.localeCompare(b.name, "en", { numeric: true })
  );
}

function titleOf({ kind, name }: Sight): string {
  return (kind === "grid" ? `A grid of ${name}` : name).slice(0, 200);
}

/** What some logs show, of any games. */
export class Coverage {
  readonly games = new Map<Ruleset, GameCoverage>();
  private readonly settled = new Set<Ruleset>();
  private logs = 0;
  private rounds = 0;

  /** Measures a game's logs against this config, and not against their own. */
  settle(game: Ruleset, config: AnyConfig): void {
    this.of(game).addConfig(config);
    this.settled.add(game);
  }

  /** Takes one log, turn by turn. Nothing of it counts until `end`, so one that breaks off adds nothing. */
  open(header: AnyHeader, game: Ruleset): { turn(turn: Turn): void; end(): void } {
    const own = this.of(game);
    const config = playableConfig(header, game);
    const vocabulary = vocabularyOf(header, game);
    // A case reads its event as the game declares it today.
    const cases = own.sights.cases.filter(({ on }) => sameFields(on.type, vocabulary, vocabularyFor(game)));
    const shown = new Set<Sight>();
    let rounds = 0;
    return {
      turn(turn) {
        if (turn[0]!.type === "RoundStarted") rounds++;
        const sought = cases.filter(({ sight }) => !shown.has(sight) && !own.shown.has(sight.name));
        for (const sight of own.sights.in(turn, vocabulary, sought).keys()) shown.add(sight);
      },
      end: () => {
        if (!this.settled.has(game)) own.addConfig(config);
        for (const sight of shown) own.shown.add(sight.name);
        this.logs++;
        this.rounds += rounds;
      },
    };
  }

  report(): CoverageReport {
    const games = [...this.games];
    const listed = (pick: (own: GameCoverage) => Sight[]): Gap[] =>
      games.flatMap(([{ id }, own]) => pick(own).map(({ kind, name }) => ({ game: id, kind, name })));
    const gaps = listed((own) => own.gaps);
    const total = games.reduce((sum, [, own]) => sum + own.reachable.size, 0);
    const missing = [...new Set(gaps.filter(({ kind }) => kind === "type").map(({ name }) => name))];
    const { logs, rounds } = this;
    return {
      logs,
      rounds,
      total,
      covered: total - gaps.length,
      missing,
      gaps,
      unreached: listed((own) => own.unreached),
    };
  }

  *fill(): Generator<AnyLog> {
    for (const own of this.games.values()) yield* own.fill();
  }

  private of(game: Ruleset): GameCoverage {
    if (!this.games.has(game)) this.games.set(game, new GameCoverage(game));
    return this.games.get(game)!;
  }
}

function sameFields(type: string, a: Vocabulary, b: Vocabulary): boolean {
  return sameJson(a.kinds.get(type)?.fields, b.kinds.get(type)?.fields);
}
