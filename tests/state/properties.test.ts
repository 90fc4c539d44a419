import { stateAt } from "arcana-engine";
import fc from "fast-check";
import { expect, it } from "vitest";
import { turnsOf } from "../../engine/events/turns.ts";
import { shownStateOf } from "../../engine/log/state-at.ts";
import { Recorder } from "../../engine/rules/recorder.ts";
import { vocabularyFor } from "../../engine/rules/ruleset.ts";
import { evolve } from "../../engine/state/evolve.ts";
import { initialState } from "../../engine/state/state.ts";
import { TurnStates } from "../../engine/state/turn-states.ts";
import { configuredRounds, playAll, playedLogs } from "../support/arbitraries.ts";
import { ofType } from "../support/rounds.ts";
import { slot } from "../support/tarot.ts";

/** Plays a round on the bare rules, and returns their board at each SpinSettled, or without a recorder at the end. */
function playBare(config, { seed, round, betPerLine, force }, recorded: boolean) {
  const spin = slot.spinFor(config);
  const boardNow = () => spin.board.cells.map((cell) => spin.board.symbolAt(cell));
  const boards: string[][] = [];
  const onSettled = () => boards.push(boardNow());
  const forcing = force && spin.forcingOf(force);
  Object.assign(spin, { seed, betPerLine, forcing, onSettled, log: recorded ? new Recorder(2) : undefined });
  const win = spin.play(round, 1);
  return { win, boards: recorded ? boards : [boardNow()] };
}

it("reduces each spin to the rules' own board, and the rules play the same unrecorded", () => {
  fc.assert(
    fc.property(configuredRounds, ([config, round]) => {
      const { log } = playAll(config, [round]);
      const grids = ofType(log.events, "SpinSettled").map(({ seq }) =>
        stateAt(log, seq).grid.flatMap((column) => column.map((cell) => cell?.symbolId)),
      );
      const { win } = ofType(log.events, "RoundEnded")[0]!;
      expect(playBare(config, round, true)).toEqual({ win, boards: grids });
      expect(playBare(config, round, false)).toEqual({ win, boards: grids.slice(-1) });
    }),
    { numRuns: 200 },
  );
});

it("keeps a balance that adds up at every position", () => {
  fc.assert(
    fc.property(playedLogs, ({ header, events }) => {
      const vocabulary = vocabularyFor(slot, header.config);
      let state = initialState(header.start, vocabulary);
      let { balance } = header.start;
      let [paid, won] = [0, 0];
      for (const event of events) {
        if (event.type === "CreditsAdded") balance += event.amount;
        if (event.type === "RoundStarted") balance -= event.betPerLine * header.config.lineBets;
        if ("payout" in event) paid += event.payout;
        if (event.type === "SpinSettled") [paid, won] = [0, won + paid * event.multiplier];
        if (event.type === "RoundEnded") [balance, won] = [balance + won, 0];
        state = evolve(state, event, vocabulary);
        if (state.balance !== balance) expect([event, state.balance]).toEqual([event, balance]);
      }
      expect(events.at(-1)).toMatchObject({ type: "RoundEnded", balance });
    }),
    { numRuns: 60 },
  );
});

it("seeks from anywhere to the state that reducing from the start gives", () => {
  fc.assert(
    fc.property(playedLogs, fc.array(fc.nat(), { minLength: 8 }), (log, places) => {
      const vocabulary = vocabularyFor(slot, log.header.config);
      const states = [initialState(log.header.start, vocabulary)];
      for (const event of log.events) states.push(evolve(states.at(-1)!, event, vocabulary));
      const edges = log.events.flatMap((event) => ("cause" in event ? [] : [event.seq - 1, event.seq]));
      for (const position of [...places.map((place) => place % states.length), ...edges, log.events.length]) {
        expect(stateAt(log, position)).toEqual(shownStateOf(log.header, states[position]));
      }
    }),
    { numRuns: 60 },
  );
});

it("gives a turn's states in any order, each frozen, and sharing its grid with the last unless its event writes there", () => {
  fc.assert(
    fc.property(playedLogs, fc.array(fc.nat(), { minLength: 8 }), (log, places) => {
      const vocabulary = vocabularyFor(slot, log.header.config);
      const reduced = [initialState(log.header.start, vocabulary)];
      for (const event of log.events) reduced.push(evolve(reduced.at(-1)!, event, vocabulary));
      for (const turn of turnsOf(log.events)) {
        const states = new TurnStates(reduced[turn[0].seq - 1], turn, vocabulary);
        for (const { seq } of places.map((place) => turn[place % turn.length])) {
          expect(states.after(seq)).toEqual(reduced[seq]);
          expect(Object.isFrozen(states.after(seq).grid[0])).toBe(true);
        }
        for (const { seq } of ofType(turn, "SpinSettled"))
          expect(states.after(seq).grid).toBe(states.after(seq - 1).grid);
        expect([states.after(0), states.after(Infinity)]).toEqual([reduced[turn[0].seq - 1], reduced[turn.at(-1).seq]]);
      }
    }),
    { numRuns: 30 },
  );
});
