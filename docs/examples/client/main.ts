/// <reference types="vite/client" />
import { createGame } from "arcana-engine";
import { connectStudio } from "arcana-engine/live";
import { createPlayer } from "arcana-engine/timeline";
import rules from "./arcana.game.ts";
import { pictureOf } from "./picture.ts";
import { Stage } from "./stage.ts";

const TURBO_SPEED = 2.5;
const TOP_UP = 1_000;

const game = createGame({ game: rules, seed: crypto.getRandomValues(new Uint32Array(1))[0] });
// To keep a sheet that the studio has saved, import its file from cues/ and pass it as `{ cues }`.
const player = createPlayer(game);
// Only under `npm run dev`. For a studio on another port, set VITE_STUDIO to its address.
if (import.meta.env.DEV) connectStudio(game, { url: import.meta.env.VITE_STUDIO });

const spin = document.querySelector<HTMLButtonElement>("#spin")!;
const skip = document.querySelector<HTMLButtonElement>("#skip")!;
const turbo = document.querySelector<HTMLInputElement>("#turbo")!;
const balance = document.querySelector<HTMLOutputElement>("#balance")!;
const win = document.querySelector<HTMLOutputElement>("#win")!;

spin.onclick = () => {
  if (!player.idle) return;
  if (game.state.balance < game.log.header.config.lineBets) game.addCredits(TOP_UP);
  game.playRound();
};
skip.onclick = () => player.skip();
turbo.onchange = () => (player.speed = turbo.checked ? TURBO_SPEED : 1);

void Stage.open(document.querySelector("#stage")!).then((stage) => {
  stage.onFrame((ms) => player.tick(ms));
  player.ticks$.subscribe((tick) => {
    const picture = pictureOf(tick);
    stage.draw(picture);
    // From the tick and not from the game, which knows how the round ends.
    balance.value = tick.state.balance.toLocaleString();
    win.value = picture.win.toLocaleString();
    spin.disabled = !tick.idle;
    skip.disabled = tick.idle;
  });
});
