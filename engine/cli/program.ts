// Every command, by job, with its flags. Its work is in a file of its own, which is loaded only when it runs.
import { Command, type Option } from "commander";
import { STUDIO_PORT } from "../live/address.ts";
import { ENGINE } from "../log/format.ts";
import { DEFAULT_FPS } from "../timeline/frames.ts";
import { withoutPasswords } from "./io/terminal.ts";
import {
  AS_JSON,
  at,
  balance,
  BET,
  BOOKS,
  BUY,
  config,
  cues,
  FORCE,
  frameRate,
  FROM,
  GAME,
  INVARIANT,
  option,
  OUT,
  outFolder,
  PLAYING,
  QUEUE,
  refused,
  repeated,
  required,
  rounds,
  SAMPLING,
  seconds,
  wholeNumber,
  WORKERS,
} from "./options.ts";

export const program = new Command("arcana")
  .description("Makes, debugs and balances slot games, whose rounds are logs of events.")
  .version(ENGINE)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .configureOutput({
    outputError: (text, write) =>
      write(
        withoutPasswords(text)
          .replace(/^error:/, "arcana:")
          .replace(/\n\((.*)\)/, ". $1")
          .replace(/Expected 0 arguments .*/, "$& A config goes after --config, and a game after --game.")
          .replace(/^(arcana: unknown option '.*')$/m, "$1. --help lists those that there are."),
      ),
  })
  .exitOverride();

function command<Args extends unknown[]>(
  name: string,
  about: string,
  load: () => Promise<{ run(...args: Args): Promise<void> }>,
  flags: readonly Option[],
): Command {
  const added = program.command(name).description(about);
  // Commander would tell of a missing flag first, though the cause is often that it was misspelt.
  const needed = flags.filter(({ mandatory }) => mandatory);
  for (const flag of flags) added.addOption(flag.makeOptionMandatory(false));
  added.hook("preAction", () => {
    const missing = needed.find((flag) => added.getOptionValue(flag.attributeName()) === undefined);
    if (missing) added.error(`error: required option '${missing.flags}' not specified: ${missing.description}`);
  });
  return added.action(async (...args) => (await load()).run(...(args as Args)));
}

const LOG = "a log: a file, a link, - for stdin, or Stake Engine's books";
const LOGS = "logs, and folders to search for *.jsonl and *.jsonl.gz";

program.commandsGroup("Make a game:");

command("init", "start a game of your own, in a new folder", () => import("./commands/init.ts"), [
  option("--template <name>", "the example to start from; reels needs no code", undefined, "chariot"),
]).argument("<folder>", "a new or empty folder");

command("studio", "serve the studio on loopback, and open it", () => import("./commands/studio.ts"), [
  at("open the log"),
  option("--port <n>", "the browser keeps a separate library for each port", wholeNumber(0, 65_535), STUDIO_PORT),
  option("--no-open", "only print the address"),
  outFolder("it as a static site"),
  option("--compare", "show the log beside its rerun, on today's rules and any --preset or --config"),
  option("--follow", "show the log as it grows"),
  option("--allow-origin <origin>", "let pages from there link their games too; repeatable", repeated),
  ...config("the log's own config"),
  ...BOOKS,
]).argument("[file]", LOG);

command("config", "print the config in force, or write its files to edit", () => import("./commands/config.ts"), [
  outFolder("its files"),
  option("--overwrite", "replace those files even if they were edited"),
  ...config(),
]);

program.commandsGroup("Play and replay:");

command("play", "play rounds and write their log", () => import("./commands/play.ts"), [
  rounds("play", 1),
  balance("the config's, or enough for every round"),
  OUT,
  ...PLAYING,
]);

command("show", "print a log as a transcript, or its state at one event", () => import("./commands/show.ts"), [
  at("print the state"),
  AS_JSON,
  GAME,
  ...BOOKS,
]).argument("<file>", LOG);

command("rerun", "write a new log from the same commands, on today's rules", () => import("./commands/rerun.ts"), [
  OUT,
  ...config("the log's own config"),
]).argument("<file>", LOG);

command("diff", "align two logs, and show where they first part", () => import("./commands/diff.ts"), [
  AS_JSON,
  GAME,
  ...BOOKS,
])
  .argument("<a>", LOG)
  .argument("<b>", LOG);

command("export", "write a log as a page, a test or timings", () => import("./commands/export.ts"), [
  required(option("--as <format>", "log, html, test, cues-json, cues-csv, spine or after-effects")),
  cues("the log's own, or normal"),
  at("for html, open"),
  option("--fps <n>", "frames a second, for times in frames", frameRate, DEFAULT_FPS),
  option("--spine-version <x.y>", "for spine, the version of your editor or runtime (default: 4.2)"),
  OUT,
  GAME,
  ...BOOKS,
]).argument("<file>", LOG);

command("import", "write Stake Engine's books as a log, and report their bugs", () => import("./commands/import.ts"), [
  OUT,
  ...BOOKS,
]).argument("<path>", "a folder, its index.json, or one file of books");

program.commandsGroup("Test:");

command("verify", "play a log again, and name the first event that differs", () => import("./commands/verify.ts"), [
  GAME,
]).argument("<file>", LOG);

command("check", "rerun many logs, and group those that change by their cause", () => import("./commands/check.ts"), [
  option("--update", "rewrite the logs that change, with their notes and timings"),
  AS_JSON,
  option("--junit <file>", "also write a JUnit report, with a test case for each log"),
  WORKERS,
  ...config("each log's own config"),
]).argument("<paths...>", LOGS);

command("coverage", "say what some logs never show, of all that can happen", () => import("./commands/coverage.ts"), [
  option("--fill <folder>", "write a short log for each gap there"),
  AS_JSON,
  ...config("the logs' own configs"),
]).argument("<paths...>", LOGS);

command("find", "search for rounds that match a pattern or break an invariant", () => import("./commands/find.ts"), [
  INVARIANT,
  option("--shrink", "make each round as plain as it can be while it still matches and fails"),
  option("--limit <n>", "how many rounds to find", wholeNumber(1, 10_000_000), 1),
  rounds("search at most", 10_000_000),
  WORKERS,
  QUEUE,
  OUT,
  ...PLAYING,
]).argument("[pattern]", "as in 'FeatureTriggered(feature=DEATH) -> GridExpanded(cols=8)'");

command(
  "conform",
  "prove a port of the rules, given as the command that runs it",
  () => import("./commands/conform.ts"),
  [
    option("--timeout <seconds>", "how long the port may go without writing or ending", seconds, 15),
    outFolder("each trial's input and log"),
    AS_JSON,
    ...config("each of the game's that has no wand"),
  ],
)
  .usage("[options] -- <command...>")
  .argument("[command...]", "the port, and its arguments");

program.commandsGroup("Balance:");

command("simulate", "play many rounds and print what they came to", () => import("./commands/simulate.ts"), [
  required(rounds("play")),
  WORKERS,
  QUEUE,
  AS_JSON,
  option("--report <file>", "also write an HTML page with charts"),
  ...PLAYING,
]);

command("rtp", "compute the return, exactly where that can be done", () => import("./commands/rtp.ts"), [
  option("--seconds <n>", "sample until ±0.05 points, or for this long", seconds, 30),
  option("--vary <path=a,b,c>", 'tabulate over a setting, as in "symbols.WILD.baseWeight=4,5,6"; repeatable', repeated),
  WORKERS,
  QUEUE,
  AS_JSON,
  ...SAMPLING,
  BUY,
]);

command("tune", "change a config as little as will meet some targets", () => import("./commands/tune.ts"), [
  required(option("--rtp <returns...>", "as in 0.94, 94% or the range 93.9..94.1%; a list gives a file for each")),
  required(
    option(
      "--adjust <paths...>",
      'what may change, as in "symbols.*.baseWeight", features.death.spins=8..12 or strips.base',
    ),
  ),
  option(
    "--target <name=value...>",
    "as in hitRate=30%, deviation=8, features.share=30% or features.death.odds=1500, or a range",
  ),
  option("--any-order", "let symbols pass one another in rarity and in pay"),
  required(option("--out <file>", "write the changes there, as a layer for --config")),
  WORKERS,
  AS_JSON,
  ...SAMPLING,
  BUY,
]);

command(
  "worker",
  "play rounds for a simulate, rtp or find with the same --queue",
  () => import("./commands/worker.ts"),
  [QUEUE, WORKERS, INVARIANT, GAME],
);

program.commandsGroup("Hand over:");

command("build", "write the game as one HTML file that plays offline", () => import("./commands/build.ts"), [
  balance("the config's"),
  cues("normal"),
  option("--debug", "add a panel with forces, the seed and the mode"),
  option("--out <file>", "write there, or to stdout for - (default: the game's id, with .html)"),
  ...PLAYING,
]);

command("par", "write the game's PAR sheet, as a workbook or a page", () => import("./commands/par.ts"), [
  required(option("--out <file>", "write there, to a name that ends in .xlsx or .html; repeatable", repeated)),
  rounds("play for what has no closed form", 10_000_000, 100, 1e12),
  WORKERS,
  ...SAMPLING,
]);

command("publish", "write the game as Stake Engine's books, tables and index", () => import("./commands/publish.ts"), [
  required(outFolder("them")),
  option("--books <n>", "how many books each mode has", wholeNumber(1, 10_000_000), 100_000),
  option(
    "--samples <n>",
    "sample the return until ±0.05 points, or about this many rounds",
    wholeNumber(1),
    20_000_000,
  ),
  WORKERS,
  ...SAMPLING,
  FROM,
  BET,
  refused(BUY),
  refused(FORCE),
]);

program
  .commandsGroup("Learn more:")
  .helpCommand("help [command]", "list a command's flags, as `arcana COMMAND --help` does");
