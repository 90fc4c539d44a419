// A build of a game: it plays what is written into the page.
import "./workers/no-eval.ts";
import "./ui/fonts.css";
import "./ui/theme.css";
import "./playable/theme.css";
import { mount } from "svelte";
import { messageOf } from "../engine/input/index.ts";
import { Cabinet } from "./playable/cabinet.svelte.ts";
import Game from "./playable/Game.svelte";
import { SittingsDatabase } from "./playable/sittings.ts";
import { unpack } from "./playable/unpack.ts";

try {
  const build = await unpack();
  const cabinet = new Cabinet(build, new SittingsDatabase());
  await cabinet.catchUp();
  document.title = build.title;
  mount(Game, { target: document.body, props: { cabinet } });
} catch (error) {
  const textContent = `The game could not start: ${messageOf(error)}`;
  document.body.append(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}
