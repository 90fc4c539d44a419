import { createGame, extendConfig, InputError, presets, stateAt, writeLog, type ArcanaEvent } from "arcana-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { configs, configuredRounds, drawsOf, forcesFor, PLENTY, roundNumbers, seeds } from "../support/arbitraries.ts";
import { lands, QUIET, tarot } from "../support/rounds.ts";

/** A round's events without what depends on the rounds before it. */
function alone(events: readonly ArcanaEvent[]) {
  const shift = events[0]!.seq;
  return events.map((event) => ({ ...event, seq: event.seq - shift, cause: event.cause - shift, balance: undefined }));
}

describe("chance", () => {
  it("gives the same bytes for the same commands, and others for another seed", () => {
    const [first, again, other] = [12345, 12345, 12346].map((seed) => {
      const game = createGame({ seed });
      for (let round = 0; round < 50; round++) game.playRound();
      return writeLog(game.log).replaceAll(`"seed":${seed}`, "");
    });
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it("plays a round alone as it plays it in a run", () => {
    const runs = configs.chain((config) =>
      fc.tuple(fc.constant(config), fc.array(fc.option(forcesFor(config), { nil: undefined }), { maxLength: 6 })),
    );
    fc.assert(
      fc.property(runs, seeds, roundNumbers, ([config, forces], seed, round) => {
        const run = createGame({ config, seed, round, balance: PLENTY });
        forces.forEach((force, at) => {
          const single = createGame({ config, seed, round: round + at, balance: config.lineBets });
          expect(alone(run.playRound({ force }))).toEqual(alone(single.playRound({ force })));
        });
      }),
      { numRuns: 50 },
    );
  });

  it("draws the same at any bet", () => {
    fc.assert(
      fc.property(configuredRounds, ([config, round]) => {
        expect(drawsOf(config, { ...round, betPerLine: 77 })).toEqual(drawsOf(config, round));
      }),
      { numRuns: 20 },
    );
  });

  it("starts a new seed at round 1, or where it is told", () => {
    const game = createGame({ seed: 3, round: 40 });
    expect(game.playRound()[0]).toMatchObject({ seed: 3, round: 40 });
    game.setSeed(7);
    expect(game.getCurrentSeed()).toBe(7);
    expect(game.playRound()[0]).toMatchObject({ seed: 7, round: 1 });
    game.setSeed(7, 9);
    expect(game.playRound()[0]).toMatchObject({ seed: 7, round: 9 });
  });
});

describe("events$", () => {
  it("is hot, and emits once the whole round is in the state", () => {
    const game = createGame();
    game.playRound();
    const heard: [ArcanaEvent, unknown][] = [];
    game.events$.subscribe((event) => heard.push([event, game.state]));
    const events = game.playRound();
    expect(heard).toEqual(events.map((event) => [event, stateAt(game.log)]));
  });

  it("keeps its order for everyone when a subscriber plays on", () => {
    const game = createGame();
    const heard: number[] = [];
    game.events$.subscribe((event) => event.type === "RoundStarted" && event.round < 3 && game.playRound());
    game.events$.subscribe(({ seq }) => heard.push(seq));
    game.playRound();
    expect(game).toContainEvent("RoundStarted(round=3)");
    expect(heard).toEqual(game.log.events.map(({ seq }) => seq));
  });
});

it("hands out nothing that can be changed, and freezes nothing of the caller's", () => {
  const force = { tarots: tarot("DEATH", 0, 1) };
  const config = structuredClone(presets.lines);
  const game = createGame({ config });
  const frozen = (value: unknown): boolean =>
    typeof value !== "object" || value === null || (Object.isFrozen(value) && Object.values(value).every(frozen));
  expect([game.playRound({ force }), game.state, game.log].map(frozen)).toEqual([true, true, true]);
  expect([force.tarots[0]!.columns, config.paylines].map(Object.isFrozen)).toEqual([false, false]);
});

describe("a refusal", () => {
  it("of a spin without credits changes nothing, and the round plays once they are added", () => {
    const game = createGame({ balance: 24 });
    expect(() => game.playRound()).toThrow("not enough credits for round 1: the bet is 25 and the balance 24.");
    game.addCredits(1);
    game.playRound({ force: { grids: lands(QUIET) } });
    expect(game).toContainSequence([
      { type: "CreditsAdded", seq: 1, amount: 1 },
      { type: "RoundStarted", seq: 2, round: 1 },
      { type: "RoundEnded", balance: 0 },
    ]);
  });

  const huge = extendConfig(presets.lines, { symbols: [{ id: "WILD", payValues: [2 ** 52] }] });
  const wilds = { grids: lands("WILD WILD WILD WILD WILD\n".repeat(3)) };

  it.each([
    [(game) => game.playRound({ betPerLine: 0 }), "betPerLine: must be at least 1, not 0."],
    [(game) => game.playRound({ betPerLine: 1.5 }), "betPerLine: must be a whole number"],
    [(game) => game.playRound({ bet: 2 }), 'unknown key "bet". Did you mean "betPerLine"?'],
    [(game) => game.playRound({ betPerLine: 2 ** 52 }), "the bet would pass"],
    [(game) => game.playRound({ force: wilds }), "the round's win would pass"],
    [(game) => game.addCredits(-5), "amount: must be a whole number"],
    [(game) => game.addCredits("5"), "amount: must be a whole number"],
    [(game) => game.addCredits(Number.MAX_SAFE_INTEGER), "the balance would pass"],
    [(game) => game.setSeed(2 ** 32), "seed: must be a whole number from 0 to 4294967295"],
    [(game) => game.setSeed(5, 0), "round: must be a whole number"],
  ])("%# names its cause, and changes nothing", (command, message) => {
    const game = createGame({ config: huge });
    expect(() => command(game)).toThrow(message);
    expect(() => command(game)).toThrow(InputError);
    expect(game.playRound()).toEqual(createGame({ config: huge }).playRound());
  });

  it("comes after the last round of a seed", () => {
    const game = createGame({ round: Number.MAX_SAFE_INTEGER });
    game.playRound();
    expect(() => game.playRound()).toThrow("round: must be a whole number from 1 to 9007199254740991");
  });

  it.each([
    [{ seed: -1 }, "seed: must be at least 0"],
    [{ sead: 1 }, 'Did you mean "seed"?'],
    [{ balance: 0.5 }, "balance: must be a whole number"],
    [{ config: { lineBets: 5 } }, "config: name: is missing."],
  ])("of the options %j names the option", (options, message) => {
    expect(() => createGame(options)).toThrow(message);
  });
});

it("gives its log as a snapshot that shares the events, and is made once for each command", () => {
  const game = createGame();
  const first = game.playRound();
  const earlier = game.log;
  expect(game.log).toBe(earlier);
  const second = game.playRound();
  expect(earlier.events).toEqual(first);
  expect(game.log.events).toEqual([...first, ...second]);
  expect(game.log.events[0]).toBe(first[0]);
  expect(game.log.header).toBe(earlier.header);
});
