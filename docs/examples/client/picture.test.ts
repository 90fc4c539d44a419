import { createGame } from "arcana-engine";
import { createPlayer, schedule } from "arcana-engine/timeline";
import { expect, it } from "vitest";
import { pictureOf } from "./picture.ts";

const game = createGame({ seed: 3 });
game.playRound({ force: { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }] } });

/** The picture half way through the first clip of a cue. */
function halfWay(cue: string) {
  const clip = schedule(game.log).find((one) => one.cue === cue)!;
  return { clip, picture: pictureOf(createPlayer(game.log).tick((clip.startMs + clip.endMs) / 2)) };
}

it("shrinks the symbols that are slashed, under a line through them", () => {
  const { clip, picture } = halfWay("slash");
  expect(picture.tiles.filter(({ scale }) => scale === 0.5)).toMatchObject(clip.cells);
  expect(picture.strokes[0]!.points).toMatchObject(clip.cells);
});

it("counts a win up", () => {
  const { clip, picture } = halfWay("count up");
  const { win } = game.log.events[clip.seq - 1] as { win: number };
  // The easing `out` has gone seven eighths of the way.
  expect(picture.win).toBe(Math.round((win * 7) / 8));
});
