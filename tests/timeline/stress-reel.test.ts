import { expect, it } from "vitest";
import { verifyLog } from "arcana-engine";
import { turnsOf } from "../../engine/events/turns.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { matchesIn } from "../../engine/pattern/match.ts";
import { parsePattern } from "../../engine/pattern/parse.ts";
import { vocabulary } from "../support/tarot.ts";

const reel = stressReel();
const times = (count, step) => Array(count).fill(step).join(" -> ");

it.each([
  ...["CUPS", "FOOL", "LOVERS", "PRIESTESS", "DEATH"].map((feature) => `FeatureTriggered(feature=${feature})`),
  ...["horizontal", "vertical", "diagonal"].map((direction) => `ClusterSlashed(direction=${direction})`),
  ...["priority", "isolation"].map((reason) => `TriggerSuppressed(reason=${reason})`),
  times(25, "LineWon"),
  times(9, "CellRevealed(symbol=WILD)"),
  "BoxFormed(minCol=0, maxCol=4, minRow=0, maxRow=2)",
  `SpinStarted(spin=1) -> ${times(15, "CoverFlipped")} -> SpinStarted(spin=2) -> CoverRemoved`,
  "GridExpanded(cols=8, rows=6) -> SlashesRolled(count=3) -> WaysWon(count=8)",
])("the stress reel holds %s", (text) => {
  expect([...turnsOf(reel.events)].flatMap((turn) => matchesIn(parsePattern(text, vocabulary), turn))).not.toEqual([]);
});

it("the stress reel verifies", () => {
  expect(verifyLog(reel)).toEqual({ ok: true });
});
