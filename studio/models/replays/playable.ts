import { newHeader, playableConfig, playablePage } from "../../../engine/log/index.ts";
import { download, fileStem } from "../../ui/files.ts";
import { builtPage, carriedOf, type Media } from "../assets/carried.ts";
import type { Dealer } from "./dealer.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Project } from "../project/project.svelte.ts";

interface Parts extends Media {
  readonly dealer: Dealer;
  readonly games: Games;
  readonly now: Now;
  readonly project: Project;
}

/** Saves a build of the open replay's game: its config, cue sheet and wand, on today's rules, from the first round. */
export async function savePlayable(parts: Parts, { debug }: { debug: boolean }): Promise<void> {
  const { dealer, games, now, project } = parts;
  const open = now.replay.header;
  const game = games.need(open);
  const config = playableConfig(open, game);
  const wand = dealer.end.wand && { ...dealer.end.wand, discoveries: [] };
  const header = { ...newHeader(game, config, { balance: config.startBalance, wand }), cues: open.cues };
  const playable = { header, seed: dealer.seed, from: 1, betPerLine: dealer.betPerLine, debug, ...carriedOf(parts) };
  const scripts = project.scriptsFor(open);
  const page = playablePage(await builtPage("playable.html"), playable, scripts);
  download(`${fileStem(game.id)}${debug ? "-debug" : ""}.html`, new Blob(page, { type: "text/html" }));
}
