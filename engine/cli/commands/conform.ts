import { join } from "node:path";
import type { AnyConfig } from "../../declare/config.ts";
import { counted } from "../../events/wording.ts";
import { DEFAULT_GAME } from "../../games/built-in.ts";
import { InputError } from "../../input/errors.ts";
import { logLines, writeLog } from "../../log/write.ts";
import {
  conform,
  presetsToPort,
  type ConformReport,
  type NearDraw,
  type PartResult,
} from "../../regression/conform.ts";
import { inputOf, trialsOf, type Trial } from "../../regression/trials.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { ConfigFlags } from "../flags.ts";
import { checkFolder, fileNameFor } from "../io/destination.ts";
import { EXIT, warn } from "../io/exit.ts";
import { print, writeOutput } from "../io/output.ts";
import { indented, linesOf } from "../io/terminal.ts";
import { loadConfig } from "../load/config.ts";
import { loadGame } from "../load/game.ts";
import { runPort } from "./conform-port.ts";

interface ConformFlags extends ConfigFlags {
  readonly timeout: number;
  readonly out?: string;
  readonly json?: boolean;
}

/** A port may space its JSON as it likes, but one that writes this many times the log has run away. */
const MOST_SWOLLEN = 5;

export async function run(command: string[], flags: ConformFlags): Promise<void> {
  const { out } = flags;
  if (command.length === 0 && out === undefined) {
    throw new InputError("name the port's command after --, as in: arcana conform -- ./port");
  }
  if (out !== undefined) checkFolder(out);
  const [game, configs] = await gameAndConfigs(flags);
  if (command.length === 0) {
    for (const config of configs) for (const trial of trialsOf(game, config)) await writeTrial(out!, trial);
    return warn(`wrote the trials to ${out}. Given each .input.jsonl, a port must write the .arcana.jsonl beside it.`);
  }
  const report = await conform(game, configs, async (input, trial) => {
    if (out !== undefined) await writeTrial(out, trial);
    return runPort(command, input, { seconds: flags.timeout, bytes: MOST_SWOLLEN * writeLog(trial.log).length });
  });
  if (!report.ok) process.exitCode = EXIT.finding;
  await print(flags.json ? `${JSON.stringify(report, null, 2)}\n` : linesOf(linesFor(report)));
}

async function gameAndConfigs(flags: ConfigFlags): Promise<[Ruleset, AnyConfig[]]> {
  const { game } = await loadGame(flags);
  if (flags.preset === undefined && flags.config === undefined) {
    return [game ?? DEFAULT_GAME, presetsToPort(game ?? DEFAULT_GAME)];
  }
  const chosen = await loadConfig(flags, game);
  return [chosen.game, [chosen.config]];
}

async function writeTrial(folder: string, { part, log }: Trial): Promise<void> {
  const stem = join(folder, fileNameFor(`${log.header.config.name} ${part}`));
  await writeOutput(`${stem}.input.jsonl`, inputOf(log));
  await writeOutput(`${stem}.arcana.jsonl`, logLines(log));
}

function linesFor({ ok, parts }: ConformReport): string[] {
  const names = parts.map(({ config, part }) => `${config}: ${part}`);
  const width = Math.max(...names.map(({ length }) => length));
  const rows = parts.map(({ status, rounds, events, failure }, at) => {
    const detail = failure?.reason ?? `${counted(rounds, "round")}, ${counted(events, "event")}`;
    return `${status.padEnd(7)}  ${names[at]!.padEnd(width)}  ${detail}`;
  });
  const first = parts.findIndex(({ failure }) => failure);
  const passed = parts.filter(({ status }) => status === "passed").length;
  return [
    ...rows,
    "",
    ...(ok
      ? []
      : [`The first failure, in ${names[first]}: ${parts[first]!.failure!.reason}.`, ...detailsOf(parts[first]!), ""]),
    `The port ${ok ? "conforms" : "does not conform"}: ${passed} of ${counted(parts.length, "part")} passed.`,
  ];
}

function detailsOf({ failure }: PartResult): string[] {
  const { command, expected, received, stderr, draws } = failure!;
  const lines = Object.entries({ command, expected, received, stderr }).flatMap(([label, text]) =>
    text ? text.split("\n").map((line, at) => `${(at === 0 ? label : "").padEnd(8)}  ${line}`) : [],
  );
  const drawn = (before: boolean): string[] =>
    indented(draws.filter((draw) => draw.before === before).map(drawInWords), 2);
  const around = ["The engine's draws around it:", ...drawn(true), "  → the event that differs", ...drawn(false)];
  return indented([...lines, ...(draws.length > 0 ? around : [])], 2);
}

function drawInWords({ spin, name, index, subject, value, forced }: NearDraw): string {
  const place =
    subject && (subject.row === undefined ? ` for col ${subject.col}` : ` for (${subject.col},${subject.row})`);
  return `spin ${spin}  ${name}[${index}]${place ?? ""} = ${value}${forced ? ", forced" : ""}`;
}
