import { describe, expect, it } from "vitest";
import { createGame, matchPattern, presets } from "arcana-engine";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { findNext } from "../../studio/debugger/breakpoints.ts";
import { compare, describeDifferences } from "../../studio/debugger/compare.ts";
import { forkRound } from "../../studio/debugger/what-if.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { roundAt, spanOf } from "../../studio/playback/rounds.ts";
import { lands, QUIET } from "../support/rounds.ts";

/** `R` is a round, and `c` added credits. */
function replayOf(turns: string) {
  const game = createGame({ config: presets.lines, seed: 3 });
  for (const turn of turns) {
    if (turn === "R") game.playRound({ force: { tarots: [] } });
    else game.addCredits(500);
  }
  return Replay.of(game.log);
}

function resultOf(work) {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

describe("a comparison", () => {
  it.each([
    ["R", "RR", "1 round differs"],
    ["R", "Rc", "1 command differs"],
    ["R", "RcRR", "2 rounds and 1 other command differ"],
  ])("of %s with %s says: %s", (a, b, words) => {
    expect(describeDifferences(resultOf(compare(replayOf(a), replayOf(b), "B")).turns)).toBe(words);
  });

  const parent = replayOf("RcRR");
  const { seq, round } = parent.turns[2];
  const angels = QUIET.replace(/CUP +RING +KING +CUP +RING/, "ANGEL ".repeat(5));
  const { header, events } = forkRound(DEFAULT_GAME, parent.cut(2), { grid: lands(angels)[0] });
  const fork = Replay.of({ header: { ...header, parent: { seq } }, events });

  it.each([
    ["the fork", () => compare(fork, parent, "", "other"), "b", [[0, 2]]],
    ["the parent", () => compare(parent, fork, "", "own"), "a", [[2, 0]]],
  ])("runs from a parent's round to its fork, each with its own numbers, where %s is open", (_, work, own, pairs) => {
    const result = resultOf(work());
    const [{ win }] = matchPattern(events, "RoundEnded");
    expect(win).not.toBe(round.win);
    expect(result).toMatchObject({
      own,
      settings: [],
      turns: [{ a: { seq }, b: { seq: 1 }, win: { a: round.win, b: win } }],
    });
    expect([...result.counterparts]).toEqual(pairs);
  });
});

describe("running to a breakpoint", () => {
  const replay = replayOf("RR");
  const second = replay.turns[1].seq;
  const finder = (turn) => turn.map(({ seq }) => seq).filter((seq) => [2, 5, second].includes(seq));

  it.each([
    [4.5, -1, 5],
    [4.5, 1, 5],
    [second - 0.5, -1, second],
    [5, -1, 2],
    [5, 1, second],
    [5.5, -1, 5],
    [2, -1, undefined],
  ])("from %d in direction %d stops at %s", (from, direction, seq) => {
    expect(resultOf(findNext(replay, finder, from, direction))).toBe(seq);
  });
});

describe("the playhead's round", () => {
  const replay = replayOf("cRccRcc");

  it.each([
    [0, [0, 1]],
    [1, [1, 1]],
    [2, [2, 4]],
    [3, [2, 4]],
    [4, [4, 4]],
    [5, [4, 6]],
  ])("at turn %d is the turns %j", (turn, span) => {
    expect(spanOf(replay, roundAt(replay, turn), turn)).toEqual(span);
  });

  it("adds no commands to a range that is elsewhere, and is absent without a round", () => {
    expect(spanOf(replay, { first: 1, last: 1 }, 3)).toEqual([1, 1]);
    expect(roundAt(replayOf("cc"), 1)).toBeUndefined();
  });
});

it("a replay's header has no key for a moment, which older pages would refuse in the library", () => {
  const log = replayOf("RR").cut(1);
  for (const at of [undefined, 2]) expect(Object.keys(new Replay({ ...log.header, at }).header)).not.toContain("at");
});
