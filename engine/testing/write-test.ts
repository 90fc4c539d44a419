// The studio runs this too, so nothing here knows Node or Vitest.
import { causeOf, ofType, turnsOf, type Turn } from "../events/turns.ts";
import type { ArcanaEvent, EventType, RoundStarted } from "../events/types.ts";
import { counted } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import type { Log } from "../log/log.ts";
import { verifyLog, type Mismatch } from "../log/verify.ts";
import { commandOf } from "../rules/commands.ts";
import { configSource } from "./config-source.ts";
import { inline, literal } from "./literal.ts";

/** A log of up to this many events is spelled out whole. A longer one is outlined. */
const MOST_SPELLED_OUT = 60;

/** What an outline leaves out: events that come for every cell, reel or win, and those that others repeat. */
const DETAILS: readonly EventType[] = [
  "RoundStarted",
  "ReelLanded",
  "TarotRemoved",
  "CellRevealed",
  "CellConverted",
  "CoverPlaced",
  "CoverRemoved",
  "CoverFlipped",
  "ClusterFound",
  "SlashesRolled",
  "ReapAdded",
  "CellRefilled",
  "LineWon",
  "WaysWon",
  "MultiplierApplied",
];

/**
 * A Vitest file, valid as TypeScript and as JavaScript, that gives a log's commands again and expects its events.
 * It passes if the log matches today's rules, and otherwise fails at the first difference.
 */
export function writeTest(log: Log): string {
  const { header, events } = log;
  if (events.length === 0) throw new InputError("this log has no events, so there is nothing to test.");
  const verdict = verifyLog(log);
  const mismatch = verdict.ok ? undefined : verdict;
  const outline = events.length > MOST_SPELLED_OUT ? outlineOf(events, mismatch) : undefined;
  const config = configSource(header.config);
  const imports = ["createGame", ...(config.match(/^extendConfig|(?<=^|^extendConfig\()presets/g) ?? [])];
  const rounds = ofType(events, "RoundStarted");

  const body = [
    `const config = ${config};`,
    `const game = createGame(${startOptions(log, rounds[0])});`,
    ...(outline ? [`const outline = new Set(${literal([...outline], "  ", 30)});`] : []),
  ];
  let previous: RoundStarted | undefined;
  for (const [at, turn] of [...turnsOf(events)].entries()) {
    const first = turn[0]!;
    const name = first.seq === 1 && turn.length === events.length ? "events" : `events${at + 1}`;
    body.push("");
    if (first.type === "RoundStarted") {
      const follows = !previous || (first.seed === previous.seed && first.round === previous.round + 1);
      if (!follows) body.push(`game.setSeed(${first.seed}, ${first.round});`);
      previous = first;
    }
    body.push(`const ${name} = ${callOf(first)};`, ...assertion(name, turn, outline, mismatch));
  }

  return [
    `import { ${imports.join(", ")} } from "arcana-engine";`,
    'import "arcana-engine/testing";',
    'import { expect, it } from "vitest";',
    "",
    `it(${inline(header.title || titleOf(rounds))}, () => {`,
    ...body.map((line) => line && `  ${line}`),
    "});",
    "",
  ].join("\n");
}

/** The types at a difference are always in, so that the outline fails right there. */
function outlineOf(events: readonly ArcanaEvent[], mismatch: Mismatch | undefined): Set<EventType> {
  const differing = [mismatch?.recorded, mismatch?.expected].flatMap((event) => (event ? [event.type] : []));
  return new Set([...events.map(({ type }) => type).filter((type) => !DETAILS.includes(type)), ...differing]);
}

function titleOf([first, ...others]: readonly RoundStarted[]): string {
  if (!first) return "gives its commands as recorded";
  const more = others.length > 0 ? `, and ${counted(others.length, "more round")},` : "";
  return `plays round ${first.round} of seed ${first.seed}${more} as recorded`;
}

function startOptions({ header }: Log, first: RoundStarted | undefined): string {
  const options = { seed: first?.seed, round: first?.round === 1 ? undefined : first?.round, ...header.start };
  return literal(options, "  ", 40).replace(/^{(\s+)/, "{$1config,$1");
}

function callOf(first: ArcanaEvent): string {
  const command = commandOf(first)!;
  switch (command.type) {
    case "PlayRound": {
      const { betPerLine, force } = command;
      if (betPerLine === 1 && !force) return "game.playRound()";
      return `game.playRound(${literal({ betPerLine: betPerLine === 1 ? undefined : betPerLine, force }, "  ", 40)})`;
    }
    case "AddCredits":
      return `game.addCredits(${command.amount})`;
    case "AddCard":
    case "RemoveCard":
    case "AddJoker":
    case "RemoveJoker":
      return `game.${command.type[0]!.toLowerCase()}${command.type.slice(1)}(${inline(command.id)})`;
  }
}

function assertion(name: string, turn: Turn, outline: Set<EventType> | undefined, mismatch?: Mismatch): string[] {
  const lines = turn
    .filter(({ type }) => outline?.has(type) ?? true)
    .flatMap((event) => {
      const differs = event.seq === mismatch?.seq;
      // Causes would go stale with every edit, so one is kept only where it may be the difference.
      const fields = { ...event, seq: undefined, force: undefined, cause: differs ? causeOf(event) : undefined };
      return [...(differs ? ["  // The rules part from the replay here."] : []), `  ${inline(fields)},`];
    });
  const subject = outline ? `${name}.filter(({ type }) => outline.has(type))` : name;
  return [`expect(${subject}).toMatchSequence([`, ...lines, "]);"];
}
