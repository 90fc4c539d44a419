import { defineView } from "arcana-engine/define";
import { describe, expect, it } from "vitest";
import chariotView from "../../docs/examples/chariot/arcana.view.ts";
import holdAndWinView from "../../docs/examples/hold-and-win/arcana.view.ts";
import { compose, explain, sceneAt } from "../../engine/view/index.ts";
import { chariotLog, everythingLog, jackpotLog } from "./samples.ts";
import { atSeq, stagesOf } from "./stage.ts";

/** The first event of a type in a log of one round, to draw and to explain. */
function shown(log, type, view?) {
  const [stage] = stagesOf(log, { view });
  const { look, turn, states, timeline } = stage;
  const { event, start, end } = timeline.clips.find(({ event }) => event.type === type);
  return {
    event,
    look,
    scene: (part, options?) => sceneAt({ ...stage, seq: event.seq, ms: start + part * (end - start) }, look, options),
    why: () => explain(event, { turn, before: states.after(event.seq - 1) }, look),
  };
}

const pieceOn = ({ pieces }, col, row) => pieces.find((piece) => piece.col === col && piece.row === row);
const wordsIn = (shapes) => shapes.flatMap(({ art }) => art?.text ?? []);

describe("the stock look", () => {
  it("shows all that the state holds", () => {
    const scene = shown(everythingLog(), "Dressed").scene(1);
    expect(scene.insets).toEqual([1, 0.5, 0, 0.5, 1]);
    expect(pieceOn(scene, 1, 0).art).toMatchObject({ kind: "card", symbolId: "H1", rows: 3 });
    expect(scene.pieces.filter(({ held }) => held).map(({ label }) => label)).toEqual(["25", "12,500"]);
    expect(scene.pieces.filter(({ art }) => art.kind === "cover")).toMatchObject([{ col: 4, row: 0 }]);
    expect(wordsIn(scene.marks)).toEqual(["5", "5"]);
    expect(scene.gauges).toMatchObject([{ label: "CHARGE", value: 5, goal: 12 }]);
    expect(scene.chosen).toMatchObject({ label: "EXPANDS", content: { symbolId: "CHERRY" } });
    expect(scene.readouts).toMatchObject([{ label: "LEVEL", content: "5" }]);
  });

  it("keeps held symbols in front of those that fall past them", () => {
    const [stage] = stagesOf(jackpotLog());
    const { seq } = stage.turn.findLast(({ type }) => type === "ReelLanded");
    const scene = sceneAt(atSeq(stage, seq), stage.look);
    const held = scene.pieces.filter((piece) => piece.held).length;
    // Only the held coins have their prizes yet.
    const labelled = compose(scene).reels.flatMap(({ art }) => (art.kind === "symbol" ? [Boolean(art.labelled)] : []));
    expect(labelled).toEqual([...Array(20 - held).fill(false), ...Array(held).fill(true)]);
  });

  it("gives each symbol a colour of its own", () => {
    const { look } = shown(everythingLog(), "Dressed");
    const { symbols } = look.vocabulary;
    expect(new Set(symbols.map((id) => look.colourOf(id))).size).toBe(symbols.length);
  });
});

describe("a view", () => {
  const log = chariotLog();

  it("plays its effect, whose stand-in plays without it, and neither moves under reduced motion", () => {
    const [own, stock] = [chariotView, undefined].map((view) => shown(log, "WildsWalked", view));
    const [{ col, row }] = own.event.to;
    expect(pieceOn(own.scene(0.3), col, row).dy).toBeLessThan(0);
    expect(pieceOn(stock.scene(0.3), col, row).dy).toBe(0);
    for (const { scene } of [own, stock]) {
      expect([0, 0.5, 1].map((part) => pieceOn(scene(part), col, row).dx)).toEqual([1, 0.5, 0]);
      expect(pieceOn(scene(0.5, { reducedMotion: true }), col, row)).toMatchObject({ dx: 0, dy: 0 });
    }
  });

  it.each([
    ["throws", () => JSON.parse("{"), "JSON"],
    ["draws no number", (scene) => scene.glow({ col: NaN, row: 0 }), "col is NaN"],
    ["names no colour", (scene) => scene.outline({ col: 0, row: 0 }, { colour: "red" }), "#rrggbb"],
  ])("gives way to the stand-in where an effect %s, and says so", (_, fail, message) => {
    const gallop = (scene) => [scene.shake(1, 1), fail(scene)];
    const { scene, look } = shown(log, "WildsWalked", defineView({ effects: { gallop } }));
    expect(scene(0.5)).toEqual(shown(log, "WildsWalked").scene(0.5));
    expect(look.faults).toMatchObject([{ part: 'the effect "gallop"', message: expect.stringContaining(message) }]);
  });

  it("adds overlays and readouts, and takes a stock overlay away", () => {
    const view = defineView({
      rest: (scene) => scene.readout("Pot", 1234),
      overlays: { held: false, hint: { label: "Hint", draw: (scene) => scene.label({ col: 0, row: 2 }, "here") } },
    });
    const { scene, look } = shown(everythingLog(), "Dressed", view);
    expect(look.overlays.map(({ id }) => id)).toEqual(["hint", "marks", "coordinates"]);
    expect(wordsIn(scene(1).marks)).not.toContain("here");
    expect(wordsIn(scene(1, { overlays: ["hint"] }).marks)).toContain("here");
    expect(scene(1).readouts.map(({ label, content }) => `${label} ${content}`)).toEqual(["POT 1,234", "LEVEL 5"]);
  });

  it("explains an event, which is otherwise explained by its operations", () => {
    const details = (view) =>
      shown(log, "WildsLeft", view)
        .why()
        .lines.map(({ detail }) => detail);
    expect(details(chariotView)).toEqual(["0", "+ 1", "= 1 of 2"]);
    expect(details(undefined)).toContain("0 → 1 of 2");
    expect(details(defineView({ explain: { WildsLeft: () => `${NaN}` } }))).toEqual(details(undefined));
  });

  it("takes no image that would cause a request", () => {
    const images = { H1: "data:image/png;base64,AAAA", H2: "art/h2.png" };
    const { look } = shown(everythingLog(), "Dressed", defineView({ images }));
    expect([...look.images.keys()]).toEqual(["H1"]);
    expect(look.faults).toMatchObject([{ part: "the image of H2" }]);
  });

  it("names the part that is malformed", () => {
    expect(() => defineView({ efects: {} })).toThrow('"efects"');
    expect(() => defineView({ overlays: { hint: { label: "Hint" } } })).toThrow("overlays.hint.draw");
  });
});

it.each([
  ["chariot", chariotLog, chariotView],
  ["hold-and-win", jackpotLog, holdAndWinView],
])("draws and explains every event of the %s template without a fault", (_, logOf, view) => {
  const [stage] = stagesOf(logOf(), { view });
  const { look, turn, states, timeline } = stage;
  for (const { event, start, end } of timeline.clips) {
    sceneAt({ ...stage, seq: event.seq, ms: (start + end) / 2 }, look);
    explain(event, { turn, before: states.after(event.seq - 1) }, look);
  }
  expect(look.faults).toEqual([]);
});

it("shows the jackpot of hold-and-win, and counts it up when it is won", () => {
  const { scene } = shown(jackpotLog(), "JackpotWon", holdAndWinView);
  expect(scene(1).readouts[0]).toMatchObject({ label: "JACKPOT", content: "10,000" });
  expect(wordsIn(scene(0.2).marks)).toEqual(["JACKPOT", "0"]);
  expect(wordsIn(scene(1).marks)).toEqual(["JACKPOT", "10,000"]);
});
