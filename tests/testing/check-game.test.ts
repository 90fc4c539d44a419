import { extendConfig, presets } from "arcana-engine";
import { attach, defineFeature, defineGame, event, field, pay } from "arcana-engine/define";
import { tarot } from "arcana-engine/games";
import { checkGame } from "arcana-engine/testing";
import { describe, expect, it } from "vitest";

const Won = event("Won", { fields: { payout: field.whole() }, does: [pay({ payout: "payout" })] });
const Valued = event("Valued", {
  fields: { cell: field.cell(), prize: field.whole() },
  does: [attach("cell", "prize", "prize")],
});

/** A 2×2 game that plays `rule` once its reels have landed, and `bonus` in the one free spin of 1 round in `odds`. */
function gameWith({ rule = () => {}, bonus = () => {}, odds = 20, config = {} }) {
  const land = (spin) => spin.land(() => (spin.draws.happens("reels.a", 1, 2) ? "A" : "B"));
  const feature = defineFeature({
    id: "BONUS",
    play: (spin) => ({ mode: { spins: 1, stepSpin: () => (land(spin), bonus(spin)) } }),
  });
  return defineGame({
    ...{ id: "small", version: "1", grid: { cols: 2, rows: 2 }, events: [Won, Valued], features: [feature] },
    buys: feature,
    config: { symbols: [{ id: "A" }, { id: "B" }], ...config },
    play(spin) {
      land(spin);
      rule(spin);
      if (odds > 0 && spin.draws.happens("bonus", 1, odds)) spin.trigger(feature);
    },
  });
}

function failureOf(game, options = {}) {
  try {
    checkGame(game, { rounds: 10, ...options });
  } catch (error) {
    return error;
  }
  return expect.unreachable("The game passed.");
}

describe("a sound game", () => {
  const paying = (spin) => void spin.emit(Won, { payout: spin.board.cellsOf("A").length * spin.bet });

  it("passes, and is told which of its events never came", () => {
    const { rounds, unseen } = checkGame(gameWith({ bonus: paying }), { rounds: 10 });
    // Each with a forced draw and a painted grid too, unless the force is refused.
    expect(rounds).toBeGreaterThan(20);
    expect(rounds).toBeLessThanOrEqual(30);
    expect(unseen).toEqual(["Valued"]);
  });

  it("passes where a feature never triggers", () => {
    expect(checkGame(gameWith({ bonus: paying, odds: 0 }), { rounds: 3 }).unseen).toContain("Won");
  });

  it("is bought, where its config has a price", () => {
    const game = gameWith({ bonus: paying, odds: 0, config: { buy: { cost: 100_000 } } });
    expect(checkGame(game, { rounds: 3 }).unseen).not.toContain("Won");
  });

  it("may make a date from a number", () => {
    const rule = (spin) => void spin.emit(Won, { payout: new Date(0).getUTCFullYear() });
    expect(checkGame(gameWith({ rule }), { rounds: 2 }).unseen).not.toContain("Won");
  });

  it.each(Object.keys(presets))("such as the tarot slot passes on %s", (name) => {
    const config = presets[name];
    const wand = config.wand && { jokers: config.wand.jokers.slice(0, 3).map(({ id }) => id) };
    expect(checkGame(tarot, { config, wand, rounds: 12 }).unseen).not.toContain("ClusterSlashed");
  });
});

describe("a rule that reaches outside", () => {
  it.each([
    ["Math.random()", () => Math.random()],
    ["Date.now()", () => Date.now()],
    ["new Date()", () => new Date()],
    ["performance.now()", () => performance.now()],
    ["crypto.randomUUID()", () => crypto.randomUUID()],
    ["crypto.getRandomValues()", () => crypto.getRandomValues(new Uint8Array(1))],
  ])("is caught at its call to %s, though it changes no event", (name, call) => {
    const globals = () => [Math.random, Date, Date.now, performance.now, crypto.randomUUID, crypto.getRandomValues];
    const before = globals();
    const { message, stack } = failureOf(gameWith({ bonus: call }));
    expect(message).toContain(`A rule calls ${name}`);
    expect(/^ +at .*/m.exec(stack)[0]).toContain("check-game.test.ts");
    expect(globals()).toEqual(before);
  });

  it("is caught by its events where it took Math.random beforehand", () => {
    const { random } = Math;
    const rule = (spin) => void spin.emit(Won, { payout: Math.floor(random() * 1e12) });
    expect(failureOf(gameWith({ rule })).message).toContain("Played twice, it gives different events.");
  });
});

describe("a rule that remembers", () => {
  it("is caught where it counts in a variable", () => {
    let count = 0;
    const { message } = failureOf(gameWith({ bonus: (spin) => void spin.emit(Won, { payout: ++count }) }));
    expect(message).toMatch(/Played twice[^]*first: .*"Won"[^]*then: .*"Won"[^]*npx arcana studio .* --at \d+/);
  });

  it("is caught where it keeps something on the spin", () => {
    const rule = (spin) => void spin.emit(Won, { payout: (spin.pot = (spin.pot ?? 0) + 1) });
    expect(failureOf(gameWith({ rule })).message).toContain("Played after other rounds, it gives different events.");
  });

  it("is caught where a feature changes the rounds before it", () => {
    let level = 0;
    const forces = [
      {
        grids: [
          {
            spin: 0,
            grid: [
              ["A", "A"],
              ["A", "A"],
            ],
          },
        ],
      },
    ];
    const unlocking = gameWith({
      rule: (spin) => void (spin.board.cellsOf("A").length === 4 ? (level = 1) : spin.emit(Won, { payout: level })),
      odds: 0,
    });
    expect(failureOf(unlocking, { forces, rounds: 2 }).message).toContain("Played after other rounds");
  });
});

it("catches a win that depends on being recorded", () => {
  const rule = (spin) => void (spin.emit(Won, { payout: 1 }) && spin.emit(Won, { payout: 2 }));
  expect(failureOf(gameWith({ rule, odds: 0 })).message).toContain(
    "It wins 3 where it is recorded, and 1 where it is not",
  );
});

it("catches a board that is written without an event", () => {
  const rule = ({ board }) => board.place([{ col: 1, row: 0 }], [null], false);
  expect(failureOf(gameWith({ rule })).message).toMatch(/\(1,0\): empty on the board; [AB] by the events/);
});

it("gives the line of a rule that throws, and the command that plays its round", () => {
  const { message, stack } = failureOf(gameWith({ bonus: () => undefined.prize }));
  const [, round, seed] = /^small fails in round (\d+) of seed (\d+)/.exec(message);
  expect(message).toContain("It cannot be played.");
  expect(message).toContain(`npx arcana play --seed ${seed} --from ${round}`);
  expect(/^ +at .*/m.exec(stack)[0]).toContain("check-game.test.ts");
});

describe("a rule that never ends", () => {
  it("is stopped, even where it catches everything", () => {
    const { random } = Math;
    function bonus() {
      for (;;) {
        try {
          for (;;);
        } catch {
          continue;
        }
      }
    }
    const { message } = failureOf(gameWith({ bonus }), { seconds: 1 });
    expect(message).toContain("It had not ended after 1 s, and was stopped in spin 1, in BONUS");
    expect(Math.random).toBe(random);
  });

  it("is refused at the limit of events, where it emits", () => {
    const rule = (spin) => {
      for (;;) spin.emit(Won, { payout: 0 });
    };
    expect(failureOf(gameWith({ rule }), { seconds: 50 }).message).toContain("more than 100,000 events");
  });
});

it.each([
  [{ round: 5 }, 'unknown key "round". Did you mean "rounds"?'],
  [{ forces: [{ feature: "BONSU" }] }, 'forces[0].feature: must be "BONUS", not "BONSU".'],
  [{ forces: [{ draws: [{ spin: 0, name: "none", index: 0, value: 1 }] }] }, "force.draws[0]"],
  [{ config: extendConfig(presets.lines) }, "config: "],
])("refuses the options %#", (options, message) => {
  expect(failureOf(gameWith({}), options).message).toContain(message);
});
