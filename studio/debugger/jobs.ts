// All that the studio asks of a game's rules. A job takes and gives plain data, so it runs in the page or in a worker.
import type { AnyConfig } from "../../engine/declare/index.ts";
import type { Turn } from "../../engine/events/index.ts";
import { stressReel } from "../../engine/game/index.ts";
import {
  Rerun,
  tableFor,
  verifyTurn,
  type AnyHeader,
  type AnyLog,
  type Departure,
  type Mismatch,
} from "../../engine/log/index.ts";
import type { Pattern } from "../../engine/pattern/index.ts";
import { Checker, shrinkLog, type Change } from "../../engine/regression/index.ts";
import type { Command, Ruleset } from "../../engine/rules/index.ts";
import type { Start } from "../../engine/state/index.ts";
import { writeTest } from "../../engine/testing/for-studio.ts";
import { ChunkWriter, type Chunk } from "../playback/chunks.ts";
import { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";
import { forkRound, traceRound, type Twist } from "./what-if.ts";

interface PlainReplay {
  readonly header: AnyHeader;
  readonly chunks: readonly Chunk[];
}

export interface Reran extends PlainReplay {
  readonly departures: readonly Pick<Departure, "seq" | "message">[];
}

function* play(
  game: Ruleset,
  from: { header: AnyHeader; start: Start; position: number; commands: readonly Command[] },
): Work<Turn[]> {
  const table = tableFor(from.header, game, from.start, from.position);
  const turns: Turn[] = [];
  for (const command of from.commands) yield turns.push(table.run(command)) / from.commands.length;
  return turns;
}

function* verify(game: Ruleset, { header, chunks }: PlainReplay): Work<Mismatch | undefined> {
  const replay = new Replay(header, chunks);
  // The chunks may be only the last of their replay.
  const table = tableFor(header, game, chunks[0]?.start, (replay.turns[0]?.seq ?? 1) - 1);
  for (const turn of replay.eachTurn()) {
    const mismatch = verifyTurn(table, turn);
    if (mismatch) return mismatch;
    yield table.position / replay.length;
  }
  return undefined;
}

function* rerun(game: Ruleset, { header, chunks, config }: PlainReplay & { config: AnyConfig }): Work<Reran> {
  const replay = new Replay(header, chunks);
  const departures: Departure[] = [];
  const again = new Rerun(header, game, config, ({ seq, message }) => departures.push({ seq, message }));
  const writer = new ChunkWriter(again.header);
  for (const turn of replay.eachTurn()) {
    for (const played of again.play(turn)) writer.add(played);
    yield turn[0]!.seq / replay.length;
  }
  return { header: again.header, chunks: writer.chunks(), departures };
}

function* check(
  game: Ruleset,
  { header, chunks, config }: PlainReplay & { config: AnyConfig },
): Work<Change | undefined> {
  const replay = new Replay(header, chunks);
  const checker = new Checker(header, game, config);
  for (const turn of replay.eachTurn()) {
    checker.turn(turn);
    yield turn[0]!.seq / replay.length;
  }
  return checker.change;
}

function inOneStep<Input, Result>(
  job: (game: Ruleset, input: Input) => Result,
): (game: Ruleset, input: Input) => Work<Result> {
  return function* (game, input) {
    yield 0;
    return job(game, input);
  };
}

const JOBS = {
  play,
  verify,
  rerun,
  check,
  shrink: (game: Ruleset, { round, pattern }: { round: AnyLog; pattern: Pattern }) =>
    shrinkLog(game, round, { pattern }),
  trace: inOneStep(traceRound),
  fork: inOneStep((game, { round, twist }: { round: AnyLog; twist: Twist }) => forkRound(game, round, twist)),
  stressReel: inOneStep<undefined, AnyLog>((game) => stressReel(game)),
  test: inOneStep((game, { log, from }: { log: AnyLog; from: string | undefined }) => writeTest(log, { game, from })),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Work<infer Result> ? Result : never;

export function workOf<Name extends JobName>(name: Name, game: Ruleset, input: InputOf<Name>): Work<ResultOf<Name>> {
  return JOBS[name](game, input as never) as Work<ResultOf<Name>>;
}
