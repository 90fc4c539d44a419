import type { AnyConfig } from "../../../engine/declare/index.ts";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../../engine/games/built-in.ts";
import { InputError } from "../../../engine/input/index.ts";
import { BOOKS_GAME, findGame, type OfGame } from "../../../engine/log/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Project } from "./project.svelte.ts";

interface Parts {
  readonly now: Now;
  readonly project: Project;
}

type Header = Pick<OfGame, "manifest">;

/** The games whose rules are at hand. To play them, see `Rules`. */
export class Games {
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** The project's game first, and then the built-in ones. */
  get all(): readonly Ruleset[] {
    const { game } = this.parts.project;
    return game ? [game, ...BUILT_IN_GAMES.filter(({ id }) => id !== game.id)] : BUILT_IN_GAMES;
  }

  /** The open replay's rules. */
  get current(): Ruleset | undefined {
    return this.of(this.parts.now.replay.header);
  }

  get forNewReplay(): Ruleset {
    return this.current ?? this.parts.project.game ?? DEFAULT_GAME;
  }

  /** Where the open replay's rules are not at hand: which game it needs, and how to get that, in words. */
  get lacking(): string | undefined {
    return this.current ? undefined : lackOf(this.parts.now.replay.header);
  }

  of(header: Header): Ruleset | undefined {
    return findGame(header, this.parts.project.game);
  }

  /** The same, for what cannot do without the rules. */
  need(header: Header): Ruleset {
    const game = this.of(header);
    if (!game) throw new InputError(lackOf(header));
    return game;
  }
}

/** What a new replay of a game can start on: its presets, and then the configs that are kept for it. */
export function configsOf(game: Ruleset, library: Library): { name: string; config: AnyConfig; kept: boolean }[] {
  return [
    ...Object.entries(game.presets).map(([name, config]) => ({ name, config, kept: false })),
    ...library.configsOf(game.id).items.map(({ name, value }) => ({ name, config: value, kept: true })),
  ];
}

function lackOf({ manifest }: Header): string {
  if (manifest!.id === BOOKS_GAME) return "This is from Stake Engine's books, which come with no rules to play.";
  return `This needs the rules of “${manifest!.id}” (version ${manifest!.version}). Run npx arcana studio in that game's project, and open the replay there.`;
}
