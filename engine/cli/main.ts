#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { InputError } from "../input/errors.ts";
import { STUDIO_PORT } from "../live/address.ts";
import { ENGINE } from "../log/format.ts";
import { DEFAULT_FPS } from "../timeline/frames.ts";
import { endIfLingering, EXIT, warn } from "./exit.ts";
import { faultText } from "./faults.ts";
import {
  addBooksFlags,
  addConfigFlags,
  addGameFlags,
  addSeedFlag,
  BUY_FLAG,
  frameRate,
  GAME_FLAG,
  OUT_FLAG,
  repeated,
  seconds,
  WAND_FLAG,
  wholeNumber,
} from "./flags.ts";
import { withoutPasswords } from "./terminal.ts";

/** Loads a command's file only when it runs: the schemas alone take longer to load than `--help` takes to print. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): Promise<void> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}

const LOG = "a log: a file, a link, - for stdin, or Stake Engine's books";
const LOGS = "logs, and folders to search for *.jsonl and *.jsonl.gz";

const WORKERS_FLAG = [
  "--workers <n>",
  "how many threads to play on (default: one for each core)",
  wholeNumber(1, 256),
] as const;

const QUEUE_FLAG = [
  "--queue [url]",
  "play on the machines that run `arcana worker` with this Redis, as in redis://HOST (default URL: $ARCANA_QUEUE)",
] as const;

const program = new Command("arcana")
  .description("Plays, checks and replays slot games, as logs of events.")
  .version(ENGINE)
  .configureOutput({
    outputError: (text, write) =>
      write(
        withoutPasswords(text)
          .replace(/^error:/, "arcana:")
          .replace(/\n\((.*)\)/, ". $1"),
      ),
  })
  .exitOverride();

program
  .command("init")
  .description("start a game of your own, in a new folder")
  .argument("<folder>", "a new or empty folder")
  .option("--template <name>", "the example to start from; reels needs no code", "chariot")
  .action(lazily(() => import("./init.ts")));

addConfigFlags(addBooksFlags(program.command("studio")), "the log's own config")
  .description("serve the studio on loopback, and open it")
  .argument("[file]", LOG)
  .option("--at <seq>", "open the log at this event", wholeNumber(0))
  .option("--port <n>", "the browser keeps a separate library for each port", wholeNumber(0, 65_535), STUDIO_PORT)
  .option("--no-open", "only print the address")
  .option("--out <folder>", "write it as a static site instead")
  .option("--compare", "show the log beside its rerun, on today's rules and any --preset or --config")
  .option("--follow", "show the log as it grows")
  .option("--allow-origin <origin>", "let pages from there link their games too; may be repeated", repeated)
  .action(lazily(() => import("./studio.ts")));

addGameFlags(program.command("play").description("play rounds and write their log"))
  .option("--rounds <n>", "how many rounds to play", wholeNumber(1), 1)
  .option("--balance <credits>", "start with these (default: the config's, or enough for every round)", wholeNumber(0))
  .option(...OUT_FLAG)
  .action(lazily(() => import("./play.ts")));

addGameFlags(program.command("build").description("write the game as one HTML file that plays offline"))
  .option("--balance <credits>", "start with these (default: the config's)", wholeNumber(0))
  .option("--cues <file|normal|turbo>", "time it with this cue sheet (default: normal)")
  .option("--debug", "add a panel with forces, the seed and the mode")
  .option("--out <file>", "where to write it, or - for stdout (default: the game's id, with .html)")
  .action(lazily(() => import("./build.ts")));

addBooksFlags(program.command("show"))
  .description("print a log as a transcript with grids, or the state at one position")
  .argument("<file>", LOG)
  .option("--at <seq>", "the state after this event; 0 is the start", wholeNumber(0))
  .option("--json", "the state as JSON, by default at the log's end")
  .option(...GAME_FLAG)
  .action(lazily(() => import("./show.ts")));

program
  .command("verify")
  .description("play every command of a log again, and name the first event that differs")
  .argument("<file>", LOG)
  .option(...GAME_FLAG)
  .action(lazily(() => import("./verify.ts")));

addBooksFlags(program.command("diff"))
  .description("align two logs, and show where they first part")
  .argument("<a>", LOG)
  .argument("<b>", LOG)
  .option("--json", "every difference, as JSON")
  .option(...GAME_FLAG)
  .action(lazily(() => import("./diff.ts")));

addConfigFlags(program.command("rerun"), "the log's own config")
  .description("write a new log from the same commands, on today's rules")
  .argument("<file>", LOG)
  .option(...OUT_FLAG)
  .action(lazily(() => import("./rerun.ts")));

addConfigFlags(program.command("check"), "each log's own config")
  .description("rerun many logs on today's rules, and group those that change by their cause")
  .argument("<paths...>", LOGS)
  .option("--update", "rewrite the logs that change, with their notes and timings")
  .option("--json", "print JSON")
  .option("--junit <file>", "also write a JUnit report, with a test case for each log")
  .option(...WORKERS_FLAG)
  .action(lazily(() => import("./check.ts")));

addConfigFlags(program.command("coverage"), "the logs' own configs")
  .description("say what some logs never show, of all that their config can reach")
  .argument("<paths...>", LOGS)
  .option("--fill <folder>", "write a short log for each gap there")
  .option("--json", "print JSON")
  .action(lazily(() => import("./coverage.ts")));

addConfigFlags(program.command("conform"), "each of the game's that has no wand")
  .description("prove a port of the rules, which reads commands and writes their log")
  .usage("[options] -- <command...>")
  .argument("[command...]", "the port, and its arguments")
  .option("--timeout <seconds>", "how long the port may go without writing or ending", seconds, 15)
  .option("--out <folder>", "write each trial's input and log there, to work from")
  .option("--json", "print JSON")
  .action(lazily(() => import("./conform.ts")));

addConfigFlags(program.command("config").description("print the config in force, or write its files to edit"))
  .option("--out <folder>", "write them there, such as symbols.json, paytable.json and tarots.json")
  .option("--overwrite", "replace those files even if they were edited")
  .action(lazily(() => import("./config.ts")));

addGameFlags(program.command("find").description("search rounds for a pattern, and write the log of those that match"))
  .argument("[pattern]", "as in 'FeatureTriggered(feature=DEATH) -> GridExpanded(cols=8)'")
  .option("--invariant <file>", "find rounds for which its default export returns false or throws")
  .option("--shrink", "make each round as plain as it can be while it still matches and fails")
  .option("--limit <n>", "how many rounds to find", wholeNumber(1, 10_000_000), 1)
  .option("--rounds <n>", "how many rounds to search at most", wholeNumber(1), 10_000_000)
  .option(...WORKERS_FLAG)
  .option(...QUEUE_FLAG)
  .option(...OUT_FLAG)
  .action(lazily(() => import("./find.ts")));

addGameFlags(program.command("simulate").description("play many rounds and print what they came to"))
  .requiredOption("--rounds <n>", "how many rounds to play", wholeNumber(1))
  .option(...WORKERS_FLAG)
  .option(...QUEUE_FLAG)
  .option("--json", "print JSON")
  .option("--report <file>", "also write an HTML page with charts")
  .action(lazily(() => import("./simulate.ts")));

addSeedFlag(addConfigFlags(program.command("rtp").description("compute the return, exactly where that can be done")))
  .option(...BUY_FLAG)
  .option(...WAND_FLAG)
  .option("--seconds <n>", "sample until ±0.05 points, or for this long", seconds, 30)
  .option("--vary <path=a,b,c>", 'tabulate over a setting, as in "symbols.WILD.baseWeight=4,5,6"; repeatable', repeated)
  .option(...WORKERS_FLAG)
  .option(...QUEUE_FLAG)
  .option("--json", "print JSON")
  .action(lazily(() => import("./rtp.ts")));

program
  .command("worker")
  .description("play rounds for any simulate, rtp or find that has the same --queue, until stopped")
  .option("--queue [url]", "the Redis to take jobs from, as in redis://HOST (default: $ARCANA_QUEUE)")
  .option(...WORKERS_FLAG)
  .option(...GAME_FLAG)
  .option("--invariant <file>", "this machine's copy of the invariant that a find is given")
  .action(lazily(() => import("./queue-worker.ts")));
addSeedFlag(addConfigFlags(program.command("par").description("write the game's PAR sheet, as a workbook or a page")))
  .requiredOption("--out <file>", "a name that ends in .xlsx or .html; repeatable", repeated)
  .option("--rounds <n>", "how many rounds to play for what has no closed form", wholeNumber(100, 1e12), 10_000_000)
  .option(...WAND_FLAG)
  .option(...WORKERS_FLAG)
  .action(lazily(() => import("./par.ts")));
addSeedFlag(addConfigFlags(program.command("tune").description("change a config as little as will meet some targets")))
  .requiredOption("--rtp <returns...>", "as in 0.94, 94% or the range 93.9..94.1%; a list gives a file for each")
  .requiredOption(
    "--adjust <paths...>",
    'what may change, as in "symbols.*.baseWeight", features.death.spins=8..12 or strips.base',
  )
  .option(
    "--target <name=value...>",
    "as in hitRate=30%, deviation=8, features.share=30% or features.death.odds=1500, or a range",
  )
  .option("--any-order", "let symbols pass one another in rarity and in pay")
  .requiredOption("--out <file>", "write the changes there, as a layer for --config")
  .option(...BUY_FLAG)
  .option(...WAND_FLAG)
  .option(...WORKERS_FLAG)
  .option("--json", "print JSON")
  .action(lazily(() => import("./tune.ts")));

addBooksFlags(program.command("export"))
  .description("write a log in another format")
  .argument("<file>", LOG)
  .requiredOption("--as <format>", "log, html, test, cues-json, cues-csv, spine or after-effects")
  .option("--cues <file|normal|turbo>", "time it with this cue sheet (default: the log's own, or normal)")
  .option("--at <seq>", "for html, the event that it opens at", wholeNumber(0))
  .option("--fps <n>", "frames a second, for times in frames", frameRate, DEFAULT_FPS)
  .option("--spine-version <x.y>", "for spine, the version of your editor or runtime (default: 4.2)")
  .option(...OUT_FLAG)
  .option(...GAME_FLAG)
  .action(lazily(() => import("./export.ts")));

addBooksFlags(program.command("import"))
  .description("write Stake Engine's books as a log, and report the bugs in them")
  .argument("<path>", "a folder, its index.json, or one file of books")
  .option(...OUT_FLAG)
  .action(lazily(() => import("./import.ts")));

addGameFlags(program.command("publish").description("write a game as Stake Engine's books, tables and index"))
  .requiredOption("--out <folder>", "where to write them")
  .option("--books <n>", "how many books each mode has", wholeNumber(1, 10_000_000), 100_000)
  .option(
    "--samples <n>",
    "sample the return until ±0.05 points, or about this many rounds",
    wholeNumber(1),
    20_000_000,
  )
  .option(...WORKERS_FLAG)
  .action(lazily(() => import("./publish.ts")));

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
// Nothing here ends the process, as the command may have files yet to write.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`cannot write to stdout: ${error.message}`);
  process.exitCode = EXIT.badInput;
});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.badInput;
  } else if (error instanceof InputError) {
    warn(faultText(error));
    process.exitCode = EXIT.badInput;
  } else {
    console.error("arcana: this is a bug in Arcana, not a fault in your input.\n", error);
    process.exitCode = EXIT.bug;
  }
}
await endIfLingering();
