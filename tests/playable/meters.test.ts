import { createGame, presets } from "arcana-engine";
import { reels } from "arcana-engine/games";
import { expect, it } from "vitest";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { vocabularyOf } from "../../engine/log/index.ts";
import { TimelinePlayer } from "../../engine/player/for-studio.ts";
import { initialState, type State } from "../../engine/state/index.ts";
import { sheetsOf } from "../../engine/timeline/index.ts";
import { sceneAt } from "../../engine/view/index.ts";
import { balanceAt, isBigWin, winAt } from "../../studio/playable/meters.ts";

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

it.each([
  ["Death", presets.lines, { force: { tarots: [{ tarotType: "T_DEATH", columns: [0, 2] }] } }],
  ["a spell", presets.wand, { force: { tarots: [{ tarotType: "T_LOVERS", columns: [0, 2] }] } }],
  ["bought tumbles", reels.presets.cascade, { buy: true }],
  ["a capped win", { ...reels.presets.cascade, maxWin: 12 }, { buy: true }],
])("through %s, the win only rises, and the balance stands still", (_, config, options) => {
  const played = createGame({ config, balance: 1000 });
  const round = played.playRound(options);
  const { header } = played.log;
  const own = vocabularyOf(header);
  const look = lookOf(own);
  const player = new TimelinePlayer(own, initialState(header.start, own), header);
  player.add(round);
  let last = 0;
  for (player.advance(0); !player.idle; player.advance(200)) {
    const win = winAt(player.moment, sceneAt(player.moment, look));
    expect(win).toBeGreaterThanOrEqual(last);
    expect(balanceAt(player.moment)).toBe(1000 - round[0].bet);
    last = win;
  }
  expect(last).toBeGreaterThan(0);
  expect(last).toBeLessThanOrEqual(round.at(-1).win);
});

it("calls 15 bets a big win, unless they were bought for more", () => {
  const isBig = (win: number, bet: number) => isBigWin({ round: { win, bet, betPerLine: 2 } } as State, 10);
  expect([isBig(299, 20), isBig(300, 20), isBig(2000, 2000), isBig(2001, 2000)]).toEqual([false, true, false, true]);
});
