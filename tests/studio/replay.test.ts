import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, cutLog, presets, stateAt, verifyLog, writeLog } from "arcana-engine";
import { turnsOf } from "../../engine/events/turns.ts";
import { shownStateOf } from "../../engine/log/state-at.ts";
import { outlineRows } from "../../studio/panels/events/rows.ts";
import { Playback } from "../../studio/playback/playback.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { tarot } from "../support/rounds.ts";

/** Several chunks long, with commands between rounds at every kind of place. */
function longLog() {
  const game = createGame({ config: presets.wand, seed: 5, balance: 1e6 });
  for (let round = 0; round < 200; round++) {
    if (round % 7 === 0) game.addCredits(round + 1);
    if (round % 40 === 0) game.addCard(presets.wand.wand.cards[0].id);
    game.playRound({ force: round % 50 === 3 ? { tarots: tarot("DEATH", 0, 1) } : undefined });
  }
  return game.log;
}

const log = longLog();
const replay = Replay.of(log);
const positions = fc.integer({ min: 0, max: log.events.length });

describe("a replay", () => {
  it("holds its log's text, in chunks of whole turns", () => {
    expect(replay.chunks.length).toBeGreaterThan(3);
    expect(replay.textParts().join("")).toBe(writeLog(log));
    for (const { text } of replay.chunks) expect(JSON.parse(text.split("\n")[0])).not.toHaveProperty("cause");
  });

  it("has the same chunks whether its turns came at once or one by one", () => {
    const grown = [...turnsOf(log.events)].reduce((so, turn) => so.append([turn]), new Replay(log.header));
    expect(grown.chunks).toEqual(replay.chunks);
  });

  it("gives the state that reducing the log gives, at any position", () => {
    const playback = new Playback(replay);
    fc.assert(
      fc.property(positions, (position) => {
        const { states, seq } = playback.momentAt(playback.atSeq(position));
        expect(shownStateOf(log.header, states.after(seq))).toEqual(stateAt(log, position));
      }),
    );
  });

  it("knows the balance before every turn of a game with no wand", () => {
    const game = createGame({ seed: 5, balance: 1e6 });
    const balances = [game.state.balance];
    for (let turn = 0; turn < 400; turn++) {
      if (turn % 5 < 2) game.addCredits(turn + 1);
      else game.playRound();
      balances.push(game.state.balance);
    }
    const plain = Replay.of(game.log);
    expect(plain.chunks.length).toBeGreaterThan(2);
    expect(balances.map((_, turn) => plain.startOf(turn).balance)).toEqual(balances);
  });

  it("cuts what the engine cuts", () => {
    const rounds = fc.constantFrom(...replay.turns.filter(({ round }) => round).map(({ seq }) => seq));
    fc.assert(
      fc.property(rounds, rounds, (a, b) => {
        const [first, last] = [Math.min(a, b), Math.max(a, b)];
        const cut = replay.cut(replay.turnAt(first), replay.turnAt(last));
        expect(writeLog(cut)).toBe(writeLog(cutLog(log, first, last)));
        expect(verifyLog(cut)).toEqual({ ok: true });
      }),
      { numRuns: 20 },
    );
  });
});

describe("the playhead", () => {
  it.each([24, 30, 60])("meets the same frames forwards and backwards at %i fps", (fps) => {
    fc.assert(
      fc.property(playedLogs, (played) => {
        const playback = new Playback(Replay.of(played));
        const walk = [playback.atSeq(0)];
        while (!playback.isAtEnd(walk.at(-1)) && walk.length < 600) walk.push(playback.stepFrame(walk.at(-1), 1, fps));
        expect(walk.slice(1).map((playhead) => playback.stepFrame(playhead, -1, fps))).toEqual(walk.slice(0, -1));
      }),
      { numRuns: 10 },
    );
  });

  it("comes back to the position that it was put at", () => {
    const playback = new Playback(replay);
    fc.assert(
      fc.property(positions, fc.integer({ min: 0, max: 99 }), (seq, percent) => {
        const position = Math.max(0, seq - percent / 100);
        expect(playback.positionOf(playback.atPosition(position))).toBeCloseTo(position, 6);
      }),
    );
  });
});

describe("the event list's outline", () => {
  const starts = log.events
    .filter((event) => !("cause" in event) || event.type === "SpinStarted")
    .map(({ seq }) => seq);

  /** Walks every event, and keeps those that nothing folded hides. */
  function plainRows(open) {
    return [...turnsOf(log.events)].flatMap((turn) => {
      if (!open.has(turn[0].seq)) return [turn[0].seq];
      const spins = turn.filter(({ type }) => type === "SpinStarted");
      const ends = turn.filter(({ type }) => type === "SpinSettled");
      const hides = (seq) =>
        spins.length > 1 && spins.some((spin, at) => !open.has(spin.seq) && seq > spin.seq && seq <= ends[at].seq);
      return turn.map(({ seq }) => seq).filter((seq) => !hides(seq));
    });
  }

  it("has a row for each event that is not folded away", () => {
    fc.assert(
      fc.property(fc.subarray(starts), (opened) => {
        const rows = outlineRows(replay, new Set(opened));
        const expected = plainRows(new Set(opened));
        expect(Array.from({ length: rows.count }, (_, row) => rows.seqAt(row))).toEqual(expected);
        expect(expected.map((seq) => rows.rowOf(seq))).toEqual([...expected.keys()]);
      }),
      { numRuns: 25 },
    );
  });
});
