// Proves a port of a game's rules: it is given commands alone, and must write the same log as the engine.
import type { AnyConfig } from "../declare/config.ts";
import { eventAt, startsTurn } from "../events/turns.ts";
import { counted, formatNumber, shortened } from "../events/wording.ts";
import { quote } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import type { AnyLog } from "../log/log.ts";
import { headerLine } from "../log/write.ts";
import { commandOf } from "../rules/commands.ts";
import type { Draw } from "../rules/forcing.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { Table } from "../rules/table.ts";
import { inputOf, trialsOf, type Trial } from "./trials.ts";

/** What came of one run of a port. */
export interface Answer {
  readonly output: string;
  /** How it ended, unless that was well, as in "it crashed with exit code 3". */
  readonly fault?: string;
  /** No more is to be asked of it, as after a hang. */
  readonly isLast?: boolean;
  /** The end of what it wrote there. */
  readonly stderr?: string;
}

type Runner = (input: string, trial: Trial) => Promise<Answer>;

/** A draw of the engine's, near a difference. */
export interface NearDraw extends Pick<Draw, "spin" | "name" | "index" | "value" | "subject" | "forced"> {
  /** Whether it is made before the event that differs. */
  readonly before: boolean;
}

interface PortFailure {
  readonly reason: string;
  /** The first event that differs or is missing. It is 0 for the header, and absent where the whole log is right. */
  readonly seq?: number;
  /** The command that leads to it, as the port was given it. */
  readonly command?: string;
  /** The two lines. */
  readonly expected?: string;
  readonly received?: string;
  readonly stderr?: string;
  readonly draws: readonly NearDraw[];
}

export interface PartResult {
  readonly config: string;
  /** A feature's title, or a part of the game such as "plain rounds". */
  readonly part: string;
  readonly rounds: number;
  readonly events: number;
  readonly status: "passed" | "failed" | "not run";
  readonly failure?: PortFailure;
}

export interface ConformReport {
  readonly ok: boolean;
  readonly parts: readonly PartResult[];
}

const DRAWS_BEFORE = 8;
const DRAWS_AFTER = 3;
const LONGEST_LINE = 1_000;

/** A game's presets, but for those with a wand, which a port need not have. */
export function presetsToPort({ presets, config }: Ruleset): AnyConfig[] {
  const plain = Object.values(presets).filter(({ wand }) => !wand);
  return plain.length > 0 ? plain : [config];
}

export async function conform(game: Ruleset, configs: readonly AnyConfig[], run: Runner): Promise<ConformReport> {
  const parts: PartResult[] = [];
  let stopped = false;
  for (const config of configs) {
    for (const trial of trialsOf(game, config)) {
      const { events } = trial.log;
      const rounds = events.filter(({ type }) => type === "RoundStarted").length;
      const answer: Answer | undefined = stopped ? undefined : await run(inputOf(trial.log), trial);
      const found = answer && failureOf(game, trial.log, answer);
      const failure = found && { ...found, ...(answer.stderr && { stderr: answer.stderr }) };
      const status = !answer ? "not run" : failure ? "failed" : "passed";
      parts.push({
        config: config.name,
        part: trial.part,
        rounds,
        events: events.length,
        status,
        ...(failure && { failure }),
      });
      stopped ||= answer?.isLast === true;
    }
  }
  return { ok: parts.every(({ status }) => status === "passed"), parts };
}

function failureOf(game: Ruleset, log: AnyLog, { output, fault }: Answer): PortFailure | undefined {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const wanted = [JSON.parse(headerLine(log.header)) as object, ...log.events];
  const differs = wanted.findIndex((value, at) => !says(lines[at], value));
  if (differs < 0) {
    const extra = lines[wanted.length];
    const reason = extra === undefined ? fault : "it wrote more after the end of the log";
    return reason === undefined ? undefined : { reason, ...(extra && { received: clipped(extra) }), draws: [] };
  }
  const received = lines[differs];
  // A line that was cut short by a crash says less than the crash does.
  const ended = received === undefined || (fault !== undefined && differs === lines.length - 1 && !parsed(received));
  const soFar = differs === 0 ? "nothing" : `${formatNumber(differs - 1)} of ${counted(log.events.length, "event")}`;
  const what = differs === 0 ? "the header" : `seq ${differs}`;
  const reason = ended
    ? `${fault ?? "it stopped"}, having written ${soFar}`
    : `${what} ${differenceOf(received, wanted[differs]!)}`;
  const command = log.events.findLast((event) => event.seq <= differs && startsTurn(event));
  return {
    reason,
    seq: differs,
    ...(command && { command: clipped(JSON.stringify({ ...command, seq: undefined })) }),
    expected: clipped(JSON.stringify(wanted[differs])),
    ...(received !== undefined && { received: clipped(received) }),
    draws: ended || differs === 0 ? [] : drawsAround(game, log, differs),
  };
}

function parsed(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line.trim());
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** The order of keys and the spacing are the port's own affair, and so is the `engine` in its header. */
function says(line: string | undefined, value: object): boolean {
  if (line === undefined) return false;
  if (line === JSON.stringify(value)) return true;
  return sameJson(
    "format" in value && !("seq" in value) ? { ...parsed(line), engine: Reflect.get(value, "engine") } : parsed(line),
    value,
  );
}

function differenceOf(line: string, wanted: object): string {
  const found = parsed(line);
  if (!found) return "is not a JSON object on one line";
  const [type, foundType] = [Reflect.get(wanted, "type") as unknown, found.type];
  if (type !== foundType) return type ? `should be ${String(type)}, not ${quote(foundType)}` : "is missing";
  const keys = Object.keys({ ...wanted, ...found }).filter(
    (key) => key !== "engine" && !sameJson(found[key], Reflect.get(wanted, key)),
  );
  return `differs in ${keys.map((key) => (type ? `${String(type)}.${key}` : key)).join(", ")}`;
}

function clipped(line: string): string {
  return shortened(line, LONGEST_LINE).trimEnd();
}

/** The engine's last draws in a round before one of its events, and the next few. */
function drawsAround(game: Ruleset, { header, events }: AnyLog, seq: number): NearDraw[] {
  const table = new Table(game, header.config, header.start);
  const draws: NearDraw[] = [];
  while (table.position < seq) {
    const command = eventAt(events, table.position + 1)!;
    const isLast = !events.slice(command.seq, seq).some(startsTurn);
    const trace = ({ spin, name, index, value, subject, forced }: Draw): void => {
      draws.push({
        spin,
        name,
        index,
        value,
        ...(subject && { subject }),
        forced,
        before: table.spin.log!.next <= seq,
      });
    };
    table.run(commandOf(command)!, isLast ? trace : undefined);
  }
  const made = draws.filter(({ before }) => before).length;
  return draws.slice(Math.max(0, made - DRAWS_BEFORE), made + DRAWS_AFTER);
}
