import { createGame, presets } from "arcana-engine";
import { reels } from "arcana-engine/games";

export const DEATH = { tarots: [{ tarotType: "T_DEATH", columns: [0, 1] }] };

const LOSING = ["COIN", "CUP", "KEY", "SWORD", "RING"].map((symbol) => [symbol, symbol, symbol]);
export const LOSS = { force: { grids: [{ spin: 0, grid: LOSING }] } };

/** Five reels of 100 ms make a losing round, with any more cues beside them. The other events take no time. */
export const beats = (reel = {}, ...more) => ({
  cues: [
    { name: "beat", pattern: "RoundStarted | SpinStarted | SpinSettled | RoundEnded" },
    { name: "reel", pattern: "ReelLanded", effect: "drop", duration: 100, wait: true, ...reel },
    ...more,
  ],
});

/** Each makes a game, and has what to play on it. */
export const SESSIONS = {
  "a Death round": [() => createGame({ seed: 3 }), (game) => [game.playRound(), game.playRound({ force: DEATH })]],
  "a wand, with commands between rounds": [
    () => createGame({ config: presets.wand, seed: 7, wand: { deck: ["the_sun", "the_sun"] } }),
    (game) => [game.addCard("ace_of_wands"), game.playRound(), game.addCredits(5), game.addJoker("pyromancer")],
  ],
  tumbles: [
    () => createGame({ game: reels, config: reels.presets.cascade, seed: 2 }),
    (game) => Array.from({ length: 4 }, () => game.playRound()),
  ],
};

export const clipsOf = (list) => list.map(({ clip }) => clip);
export const namesOf = (list) => list.map(({ clip }) => `${clip.cue} ${clip.seq}`);
