import { verifyLog } from "arcana-engine";
import { defineFeature, event, field, pay, setSpinsLeft } from "arcana-engine/define";
import { expect, it } from "vitest";
import { playOnce, tinyGame } from "./support.ts";

const Won = event("Won", { fields: { payout: field.whole() }, does: [pay({ payout: "payout" })] });
const Extended = event("Extended", { fields: { left: field.whole() }, does: [setSpinsLeft("left")] });

/** A feature whose mode wins 1 in each spin, and is otherwise as `modeFor` says. */
function bonus(modeFor, id = "BONUS") {
  return defineFeature({
    id,
    events: [Won, Extended],
    play(spin) {
      const { stepSpin, ...mode } = modeFor(spin);
      const step = () => {
        spin.land(() => "B");
        spin.emit(Won, { payout: 1 });
        stepSpin?.();
      };
      return { mode: { spins: 3, ...mode, stepSpin: step } };
    },
  });
}

const always = (feature, more = {}) =>
  tinyGame({ features: [feature], play: (spin) => spin.trigger(feature), ...more });

it("plays a mode's spins after the paid one is settled, each under its multiplier", () => {
  const { events, all } = playOnce(always(bonus(() => ({ spins: 2, multiplier: 4 }))));
  expect(events).toContainSequence([
    { type: "FeatureTriggered", feature: "BONUS" },
    { type: "SpinSettled", win: 0 },
    { type: "ModeEntered", mode: "FEATURE_BONUS", spins: 2, multiplier: 4 },
    { type: "SpinStarted", spin: 1 },
    { type: "SpinStarted", spin: 2 },
    { type: "ModeExited", win: 8 },
    { type: "RoundEnded", win: 8 },
  ]);
  expect(all("SpinStarted")).toHaveLength(3);
});

it("plays more spins when an event says that more are left", () => {
  const retrigger = (spin) => () => spin.number === 2 && spin.emit(Extended, { left: spin.spinsLeft + 4 });
  const { all, after } = playOnce(always(bonus((spin) => ({ stepSpin: retrigger(spin) }))));
  expect(after("Extended").freeSpins).toMatchObject({ played: 2, left: 5 });
  expect(all("Won")).toHaveLength(3 + 4);
});

it("ends when the mode says so, and pays what `finish` wins in the last spin", () => {
  const mode = (spin) => ({ isFinished: () => spin.number === 2, finish: () => spin.emit(Won, { payout: 50 }) });
  expect(playOnce(always(bonus(mode))).all("SpinSettled")).toMatchObject([{ win: 0 }, { win: 1 }, { win: 51 }]);
});

it("starts a mode that another's spin triggers once that one has ended", () => {
  const inner = bonus(() => ({ spins: 1 }), "INNER");
  const outer = bonus((spin) => ({ spins: 2, stepSpin: () => spin.number === 1 && spin.trigger(inner) }), "OUTER");
  const modes = playOnce(always(outer, { features: [outer, inner] }))
    .all("SpinStarted")
    .map(({ mode }) => mode);
  expect(modes.slice(1)).toEqual(["FEATURE_OUTER", "FEATURE_OUTER", "FEATURE_INNER"]);
});

it("plays 1,000 spins after the paid one, and refuses one more with the round's seed and number", () => {
  expect(playOnce(always(bonus(() => ({ spins: 1000 })))).all("Won")).toHaveLength(1000);
  expect(() => playOnce(always(bonus(() => ({ isFinished: () => false }))))).toThrow(
    /round 1 of seed 7 is refused.*after spin 1,000/,
  );
});

it("refuses to record a round of more than 100,000 events", () => {
  const play = (spin) => {
    for (let count = 0; count < 100_000; count++) spin.emit(Won, { payout: 0 });
  };
  expect(() => playOnce(tinyGame({ events: [Won], play }))).toThrow(/round 1 of seed 7 is refused.*100,000 events/);
});

it("forces any feature by its id, in a round that verifies", () => {
  const feature = bonus(() => ({}));
  const game = always(feature, {
    play: (spin) => spin.draws.happens("bonus.starts", 1, 5000) && spin.trigger(feature),
  });
  expect(playOnce(game).events).not.toContainEvent("FeatureTriggered");

  const { events, table } = playOnce(game, { force: { feature: "BONUS" } });
  expect(events).toContainEvent("FeatureTriggered(feature=BONUS)");
  expect(verifyLog(table.log, { game })).toMatchObject({ ok: true });
});
