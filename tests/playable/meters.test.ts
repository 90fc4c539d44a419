import { createGame } from "arcana-engine";
import { expect, it } from "vitest";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { vocabularyOf } from "../../engine/log/index.ts";
import { TimelinePlayer } from "../../engine/player/for-studio.ts";
import { initialState } from "../../engine/state/index.ts";
import { sheetsOf } from "../../engine/timeline/index.ts";
import { sceneAt } from "../../engine/view/index.ts";
import { balanceAt, winAt } from "../../studio/playable/meters.ts";

const game = createGame({ balance: 1000 });
// Five wilds on each of the 25 lines, at 500 a line.
const turn = game.playRound({ force: { grids: [{ spin: 0, grid: Array(5).fill(Array(3).fill("WILD")) }] } });
const WIN = 12_500;
const vocabulary = vocabularyOf(game.log.header);
const { normal } = sheetsOf(vocabulary);

function* framesUnder(cues: typeof normal) {
  const player = new TimelinePlayer(vocabulary, initialState({ balance: 1000 }, vocabulary), { cues });
  player.add(turn);
  while (!player.idle) {
    player.advance(50);
    const { moment, idle } = player;
    const scene = sceneAt(moment, lookOf(vocabulary));
    yield { idle, pictured: scene.win?.amount ?? 0, balance: balanceAt(moment), win: winAt(moment, scene) };
  }
}

it.each([
  ["the normal sheet", normal],
  ["a sheet that waits for nothing", { ...normal, cues: normal.cues.map((cue) => ({ ...cue, wait: false })) }],
])("under %s, the win counts up with the picture, and the balance waits for the round's end", (_, cues) => {
  const frames = [...framesUnder(cues)];
  expect(frames.pop()).toMatchObject({ balance: 975 + WIN, win: WIN });
  for (const { balance, win, pictured } of frames) expect([balance, win]).toEqual([975, pictured]);
  expect(frames.some(({ win }) => win > 0 && win < WIN)).toBe(true);
});
