import { InvalidArgumentError, type Command } from "commander";
import { LIMITS } from "../declare/limits.ts";
import { readWholeNumber } from "../input/whole-number.ts";
import { MOST_FPS } from "../timeline/frames.ts";

export interface ProjectFlags {
  readonly game?: string;
}

export interface ConfigFlags extends ProjectFlags {
  readonly preset?: string;
  readonly config?: readonly string[];
}

export interface GameFlags extends ConfigFlags {
  readonly seed: number;
  readonly from: number;
  readonly bet: number;
  readonly buy?: boolean;
  readonly balance?: number;
  readonly force?: readonly string[];
  readonly wand?: string;
}

/** Which of a Stake Engine export's books are read, and how. */
export interface BooksFlags {
  readonly mode?: string;
  readonly ids?: string;
  readonly padding?: boolean;
  readonly events?: string;
}

export const BOOKS_FLAGS: readonly {
  name: string;
  value?: string;
  about: string;
  isSet(flags: BooksFlags): boolean;
}[] = [
  { name: "--mode", value: "<name>", about: "the mode (default: the first)", isSet: ({ mode }) => mode !== undefined },
  { name: "--ids", value: "<list>", about: "only these, as in 3,10-20", isSet: ({ ids }) => ids !== undefined },
  { name: "--no-padding", about: "players see every row of a board", isSet: ({ padding }) => padding === false },
  {
    name: "--events",
    value: "<file|json>",
    about: "what the game's own events do",
    isSet: ({ events }) => events !== undefined,
  },
];

export function addBooksFlags(command: Command): Command {
  for (const { name, value, about } of BOOKS_FLAGS)
    command.option(value ? `${name} ${value}` : name, `for books: ${about}`);
  return command;
}

export const GAME_FLAG = [
  "--game <file>",
  "your game's file, or a built-in game's id (default: arcana.game.ts, if this folder has one)",
] as const;
export const BUY_FLAG = ["--buy", "buy every round, at the config's buy.cost"] as const;
export const OUT_FLAG = ["--out <file>", "write there instead of to stdout; gzipped if the name ends in .gz"] as const;
export const WAND_FLAG = [
  "--wand <file|json>",
  'start with this deck and these jokers, as in {"deck": [ids], "jokers": [ids]}',
] as const;

/** Reads a flag's whole number. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = readWholeNumber(text, min, max);
    if (value !== undefined) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Reads a frame rate, which may have decimals, as 29.97 has. */
export function frameRate(text: string): number {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
  if (value >= 1 && value <= MOST_FPS) return value;
  throw new InvalidArgumentError(`It must be a number from 1 to ${MOST_FPS}.`);
}

/** Reads a flag's number of seconds, which may have decimals. */
export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, more than 0.");
}

/** Collects a flag that may be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** `--game`, `--preset` and `--config`, for `loadConfig`. */
export function addConfigFlags(command: Command, byDefault = "the game's first"): Command {
  return command
    .option(...GAME_FLAG)
    .option(
      "--preset <name>",
      `one of the game's, such as lines, ways, wand, classic, cascade or clusters; or none where --config is whole (default: ${byDefault})`,
    )
    .option("--config <file|folder|json>", "lay this JSON or CSV over the preset; repeatable", repeated);
}

export function addSeedFlag(command: Command): Command {
  return command.option("--seed <n>", "the generator's seed", wholeNumber(0, LIMITS.seed), 1);
}

/** All that says which rounds are played, for `loadSetup`. */
export function addGameFlags(command: Command): Command {
  return addSeedFlag(addConfigFlags(command))
    .option("--from <round>", "the number of the first round", wholeNumber(1), 1)
    .option("--bet <per-line>", "credits bet on each line", wholeNumber(1), 1)
    .option(...BUY_FLAG)
    .option(
      "--force <word|file|json>",
      'force every round, as in "T_CUPS:0,3" or "scatters:3", or with a feature of your game; repeatable',
      repeated,
    )
    .option(...WAND_FLAG);
}
