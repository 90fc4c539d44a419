import { createGame, extendConfig } from "arcana-engine";
import { defineFeature, event, field, move, place, setSpinsLeft } from "arcana-engine/define";
import { tarot } from "arcana-engine/games";
import { describe, expect, it } from "vitest";
import { cells } from "../support/rounds.ts";
import { playOnce, tinyGame } from "./support.ts";

const fields = { cells: field.cells(), symbol: field.symbol() };
const Placed = event("Placed", { fields, does: [place("cells", "symbol")] });
const play = () => {};

describe("a fault in a definition is refused as it is defined", () => {
  it.each([
    [() => event("E", { fields, does: [place("cels", "symbol")] }), /the event E: .*"cels".*"cells"/],
    [() => event("E", { fields, does: [place("symbol", "symbol")] }), /"symbol" must be a cell/],
    [() => event("E", { fields, says: "on {cell}" }), /says: .*"cell"/],
    [() => event("E", { fields: { seq: field.whole() } }), /every event has this field already/],
    [() => event("E", { cues: [{ effect: "gallop" }] }), /needs a standIn/],
    [() => event("E", { cues: [{ effect: "gallop", standIn: "fall" }] }), /E.*standIn: must be one of the stock/],
    [() => event("Two words"), /is no name/],
    [() => defineFeature({ id: "F", colour: "red", play }), /the feature F: colour: .*#rrggbb/],
    [() => tinyGame({ grid: { cols: 13, rows: 3 } }), /the game tiny: .*12/],
    [() => tinyGame({ grid: { cols: 3, rows: [3, 3] } }), /a height for each column/],
    [() => tinyGame({ events: [event("SpinStarted")] }), /SpinStarted/],
    [() => tinyGame({ events: [event("E"), event("E")] }), /"E"/],
    [() => tinyGame({ settings: { lineBets: field.whole() } }), /lineBets: this name is taken/],
    [() => tinyGame({ settings: { spins: field.whole() } }), /config\.spins: is missing/],
    [() => tinyGame({ events: [event("E", { cues: [{ effect: "glow", when: "x=1" }] })] }), /a cue of E: .*"x"/],
    [() => createGame({ game: defineFeature({ id: "F", play }) }), /not a feature.*tarot\.with/],
  ])("%s", (define, message) => expect(define).toThrow(message));
});

describe("a fault in a rule names its round and its cause", () => {
  const Moved = event("Moved", { fields: { from: field.cells(), to: field.cells() }, does: [move("from", "to")] });
  const Reset = event("Reset", { does: [setSpinsLeft(3)] });

  it.each([
    [(spin) => spin.emit(Placed, { cells: cells("3,0"), symbol: "A" }), /Placed: .*off the 3×3 grid/],
    [(spin) => spin.emit(Placed, { cells: cells("0,0"), symbol: "Q" }), /Placed: symbol: .*"Q"/],
    [(spin) => spin.emit(Placed, { cells: cells("0,0") }), /Placed: symbol: is missing/],
    [(spin) => spin.emit(Moved, { from: cells("0,0"), to: [] }), /moves 1 cell.*names 0/],
    [(spin) => spin.emit(event("Other"), {}), /Other is not among the events/],
    [(spin) => spin.emit(Reset, {}), /for a mode, and none is in play/],
    [(spin) => spin.trigger(defineFeature({ id: "F", play })), /F is not among the game's features/],
    [(spin) => spin.multiply(1.5), /a multiplier must be a whole number/],
    [(spin) => spin.draws.oneOf("pick", []), /the draw "pick"/],
    [(spin) => spin.draws.between("row", 3, 2), /the draw "row"/],
  ])("%s", (rule, message) => {
    const round = () => playOnce(tinyGame({ events: [Placed, Moved, Reset], play: rule }));
    expect(round).toThrow(message);
    expect(round).toThrow("round 1 of seed 7");
  });

  it("changes nothing, so that the next round is as it would have been", () => {
    let broken = true;
    const rule = (spin) => {
      spin.emit(Placed, { cells: [spin.draws.oneOf("cell", spin.board.cells)], symbol: "B" });
      if (broken) throw new Error("not yet");
    };
    const game = tinyGame({ events: [Placed], play: rule });
    const table = createGame({ game, seed: 7 });
    expect(() => table.playRound()).toThrow("not yet");
    expect(table.log.events).toEqual([]);

    broken = false;
    expect(table.playRound()).toEqual(playOnce(game).events);
  });
});

describe("a feature's settings", () => {
  const tower = defineFeature({
    id: "TOWER",
    settings: { height: field.whole({ min: 1, default: 2 }) },
    check: ({ height }) => (height % 2 === 0 ? undefined : "the height must be even."),
    play,
  });
  const game = tarot.with(tower);

  it("have their defaults in every preset, and leave the tarot slot as it was", () => {
    expect(Object.values(game.presets).map(({ features }) => features.tower)).toEqual(Array(3).fill({ height: 2 }));
    expect(tarot.config.features).not.toHaveProperty("tower");
  });

  it.each([
    [{ height: 0 }, /features\.tower\.height: .*1/],
    [{ heigth: 4 }, /"heigth".*"height"/],
    [{ height: 3 }, /features\.tower: the height must be even/],
  ])("are checked like any other: %j", (settings, message) => {
    expect(() => extendConfig(game, { features: { tower: settings } })).toThrow(message);
  });
});
