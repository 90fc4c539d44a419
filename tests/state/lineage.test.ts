import { expect, it } from "vitest";
import { lineageOf } from "../../engine/state/lineage.ts";
import { ofType } from "../support/rounds.ts";
import { chariotLog } from "../viewport/samples.ts";
import { stagesOf } from "../viewport/stage.ts";

const [{ turn, states, vocabulary }] = stagesOf(chariotLog());
const walks = ofType(turn, "WildsWalked");

/** As the spin of this event is settled. */
function lineageAfter(event, cell) {
  const settled = ofType(turn, "SpinSettled").find(({ seq }) => seq > event.seq);
  return lineageOf(turn.slice(0, settled.seq), (seq) => states.after(seq), cell, vocabulary).map(({ event }) => event);
}

const startOfSpin = (event) => ofType(turn, "SpinStarted").findLast(({ seq }) => seq < event.seq).seq;

it("follows a held symbol back into the spin in which it came", () => {
  const walk = walks.at(-1);
  const mounted = lineageAfter(walk, walk.to[0]).findLast(({ type }) => type === "WildsMounted");
  expect(mounted.seq).toBeLessThan(startOfSpin(walk));
});

it("tells nothing of earlier spins for a symbol that landed where a held one had left", () => {
  const vacated = walks.flatMap((walk) =>
    walk.from
      .filter((from) => !walk.to.some(({ col, row }) => col === from.col && row === from.row))
      .map((cell) => [walk, cell]),
  );
  expect(vacated.length).toBeGreaterThan(0);
  for (const [walk, cell] of vacated) expect(lineageAfter(walk, cell)[0].seq).toBeGreaterThan(startOfSpin(walk));
});
