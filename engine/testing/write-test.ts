// The studio runs this too, so nothing here knows Node or Vitest.
import { causeOf, ofType, turnsOf, type Turn } from "../events/turns.ts";
import type { AnyEvent, KnownEvent } from "../events/types.ts";
import { counted } from "../events/wording.ts";
import { InputError } from "../input/errors.ts";
import { findGame, gameIdOf, vocabularyOf } from "../log/games.ts";
import type { AnyLog } from "../log/log.ts";
import { playableConfig } from "../log/table.ts";
import { verifyLog, type Mismatch } from "../log/verify.ts";
import { commandOf } from "../rules/commands.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { gameSource, type GameSource } from "./game-source.ts";
import { inline, literal } from "./literal.ts";
import { outlineOf } from "./outline.ts";

type RoundStarted = KnownEvent<"RoundStarted">;

/** A log of up to this many events is spelled out whole. A longer one is outlined. */
const MOST_SPELLED_OUT = 60;

/** Where a project keeps its game, from a test beside it. */
const USUAL_PLACE = "arcana.game.ts";

interface TestOptions {
  /** The game at hand. It counts only if the log is of it. */
  readonly game?: Ruleset | undefined;
  /** Its file, as a path from the test's folder. */
  readonly from?: string | undefined;
}

/**
 * A Vitest file, valid as TypeScript and as JavaScript, that gives a log's commands again and expects its events.
 * It passes if the log matches today's rules, and otherwise fails at the first difference.
 */
export function writeTest(log: AnyLog, { game, from }: TestOptions = {}): string {
  const { header, events } = log;
  if (events.length === 0) throw new InputError("this log has no events, so there is nothing to test.");
  const rules = findGame(header, game);
  const verdict = rules && verifyLog(log, rules);
  const mismatch = verdict?.ok ? undefined : verdict;
  const outline = events.length > MOST_SPELLED_OUT ? outlineOf(events, vocabularyOf(header), mismatch) : undefined;
  const config = rules ? playableConfig(header, rules) : header.config;
  const source = gameSource(gameIdOf(header), rules, config, specifierOf((rules && from) ?? USUAL_PLACE));
  const rounds = ofType(events, "RoundStarted");

  const body = [
    ...source.lines,
    `const game = createGame(${startOptions(source, log, rounds[0])});`,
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
    `import { ${["createGame", ...source.names].join(", ")} } from "arcana-engine";`,
    'import "arcana-engine/testing";',
    'import { expect, it } from "vitest";',
    ...source.imports,
    "",
    `it(${inline(header.title || titleOf(rounds))}, () => {`,
    ...body.map((line) => line && `  ${line}`),
    "});",
    "",
  ].join("\n");
}

/** Without its dot, a path would name a package. */
function specifierOf(path: string): string {
  return path.startsWith("../") ? path : `./${path}`;
}

function titleOf([first, ...others]: readonly RoundStarted[]): string {
  if (!first) return "gives its commands as recorded";
  const more = others.length > 0 ? `, and ${counted(others.length, "more round")},` : "";
  return `plays round ${first.round} of seed ${first.seed}${more} as recorded`;
}

function startOptions({ options }: GameSource, { header }: AnyLog, first: RoundStarted | undefined): string {
  const start = { seed: first?.seed, round: first?.round === 1 ? undefined : first?.round, ...header.start };
  const written = literal(start, "  ", 32 + options.join(", ").length);
  return written.replace(/^{(\s+)/, (_, gap: string) => `{${gap}${options.join(`,${gap}`)},${gap}`);
}

function callOf(first: AnyEvent): string {
  const command = commandOf(first)!;
  switch (command.type) {
    case "PlayRound": {
      const { betPerLine, buy, force } = command;
      if (betPerLine === 1 && !buy && !force) return "game.playRound()";
      const options = { betPerLine: betPerLine === 1 ? undefined : betPerLine, buy, force };
      return `game.playRound(${literal(options, "  ", 40)})`;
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

function assertion(name: string, turn: Turn, outline: Set<string> | undefined, mismatch?: Mismatch): string[] {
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
