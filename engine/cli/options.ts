// Every flag that two commands share is declared here, once.
import { InvalidArgumentError, Option } from "commander";
import { LIMITS } from "../declare/limits.ts";
import { readWholeNumber } from "../input/whole-number.ts";
import { MOST_FPS } from "../timeline/frames.ts";

export function option<Value>(
  flags: string,
  about: string,
  read?: (text: string, earlier: Value) => Value,
  byDefault?: Value,
): Option {
  const declared = new Option(flags, about).default(byDefault);
  return read ? declared.argParser(read) : declared;
}

export const required = (flag: Option): Option => flag.makeOptionMandatory();

/** A flag that is taken only so that the command can say why it does not apply. */
export const refused = ({ flags }: Option): Option => new Option(flags).hideHelp();

const ofGame = (flag: Option): Option => flag.helpGroup("The game:");
const ofBooks = (flag: Option): Option => flag.helpGroup("For Stake Engine's books:");

export const GAME = ofGame(
  option(
    "--game <file>",
    "your game's file or folder, or a built-in game's id (default: arcana.game.ts, if this folder has one)",
  ),
);

/** `--game`, `--preset` and `--config`, for `loadConfig`. */
export const config = (byDefault = "the game's first"): Option[] => [
  GAME,
  ofGame(
    option(
      "--preset <name>",
      `one of the game's, such as lines, ways, wand, classic, cascade or clusters; or none where --config is whole (default: ${byDefault})`,
    ),
  ),
  ofGame(option("--config <file|folder|json>", "lay this JSON or CSV over the preset; repeatable", repeated)),
];

/** All that a return depends on, but for `--buy`. */
export const SAMPLING = [
  ...config(),
  ofGame(option("--seed <n>", "the generator's seed", wholeNumber(0, LIMITS.seed), 1)),
  ofGame(option("--wand <file|json>", 'start with this deck and these jokers, as in {"deck": [ids], "jokers": [ids]}')),
];

export const BUY = ofGame(option("--buy", "buy every round, at the config's buy.cost"));
export const FROM = ofGame(option("--from <round>", "the number of the first round", wholeNumber(1), 1));
export const BET = ofGame(option("--bet <per-line>", "credits bet on each line", wholeNumber(1), 1));
export const FORCE = ofGame(
  option(
    "--force <word|file|json>",
    'force every round, as in "T_CUPS:0,3" or "scatters:3", or with a feature of your game; repeatable',
    repeated,
  ),
);

/** All that says which rounds are played, for `loadSetup`. */
export const PLAYING = [...SAMPLING, BUY, FROM, BET, FORCE];

export const BOOKS = [
  option("--mode <name>", "the mode (default: the first)"),
  option("--ids <list>", "only these books, as in 3,10-20"),
  option("--no-padding", "players see every row of a board"),
  option("--events <file|json>", "what the game's own events do"),
].map(ofBooks);

export const WORKERS = option(
  "--workers <n>",
  "how many threads to play on (default: one for each core)",
  wholeNumber(1, 256),
);
export const QUEUE = option(
  "--queue [url]",
  "share the work through this Redis, as in redis://HOST (default URL: $ARCANA_QUEUE)",
);
export const INVARIANT = option(
  "--invariant <file>",
  "a check of each round: a default export that returns false or throws where one is wrong",
);
export const AS_JSON = option("--json", "print JSON");
export const OUT = option("--out <file>", "write there instead of to stdout; gzipped if the name ends in .gz");

export const outFolder = (what: string): Option => option("--out <folder>", `write ${what} in this folder`);

export const at = (what: string): Option =>
  option("--at <seq>", `${what} after this event; 0 is the start`, wholeNumber(0));

export const rounds = (what: string, byDefault?: number, least = 1, most?: number): Option =>
  option("--rounds <n>", `how many rounds to ${what}`, wholeNumber(least, most), byDefault);

export const balance = (byDefault: string): Option =>
  option("--balance <credits>", `start with these (default: ${byDefault})`, wholeNumber(0));

export const cues = (byDefault: string): Option =>
  option("--cues <file|normal|turbo>", `time it with this cue sheet (default: ${byDefault})`);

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
