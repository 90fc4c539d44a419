import { frameAt } from "../../../engine/timeline/index.ts";
import { renderPng } from "../../export/media.ts";
import { Excerpt } from "../../models/replays/excerpt.ts";
import { savePlayable } from "../../models/replays/playable.ts";
import { copyText, download, fileStem } from "../../ui/files.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, opening, withoutEvents, type Group } from "./action.ts";

function withoutRounds({ replay }: Studio): string | undefined {
  return replay.turns.some(({ round }) => round) ? undefined : "This replay has no rounds yet.";
}

async function copyTest(studio: Studio): Promise<void> {
  await copyText(await studio.rules.testOf(Excerpt.ofRound(studio).log()));
  const what = withoutRounds(studio) ? "these commands" : "this round";
  studio.notices.info(`Copied a Vitest test of ${what}. Paste it into a file whose name ends in .test.ts.`);
}

async function saveFrame({ desk, gallery, inspection, now }: Studio, transparent: boolean): Promise<void> {
  const name = `${fileStem(desk.file.name)}-event-${now.seq}-frame-${frameAt(now.moment.ms, now.fps)}.png`;
  const picture = { width: 1920, look: now.look, art: gallery.art, overlays: inspection.overlays, transparent };
  download(name, await renderPng(now.moment, picture));
}

export const EXPORTS = {
  title: "Export",
  actions: {
    share: { name: "Share…", also: "copy link send", run: opening("share") },
    saveLog: {
      shared: true,
      name: "Export the whole replay",
      also: "log save download",
      run: attempted((studio) => new Excerpt(studio).saveLog()),
    },
    saveGzipped: {
      shared: true,
      name: "Export the whole replay, gzipped",
      also: "log save download",
      run: attempted((studio) => new Excerpt(studio).saveLog({ gzip: true })),
    },
    saveRound: {
      shared: true,
      name: "Export this round",
      also: "log save download",
      obstacle: withoutRounds,
      run: attempted((studio) => Excerpt.ofRound(studio).saveLog()),
    },
    saveRange: { name: "Export a range of rounds…", also: "log", obstacle: withoutRounds, run: opening("share-range") },
    saveViewer: {
      name: "Export an HTML file that opens anywhere",
      run: attempted((studio) => new Excerpt(studio).saveViewer()),
    },
    copyTest: { shared: true, name: "Copy as test", also: "vitest", obstacle: withoutEvents, run: attempted(copyTest) },
    build: {
      name: "Build the game for a player",
      also: "playable html",
      run: attempted((studio) => savePlayable(studio, { debug: false })),
    },
    buildToDebug: {
      name: "Build the game with a debug panel",
      also: "playable html",
      run: attempted((studio) => savePlayable(studio, { debug: true })),
    },
    saveFrame: {
      shared: true,
      name: "Export this frame as a PNG",
      also: "screenshot picture",
      run: attempted((studio) => saveFrame(studio, false)),
    },
    saveClearFrame: {
      shared: true,
      name: "Export this frame as a transparent PNG",
      also: "screenshot picture",
      run: attempted((studio) => saveFrame(studio, true)),
    },
    saveVideo: {
      shared: true,
      name: "Export a video or PNG frames…",
      also: "webm mp4 record movie",
      obstacle: withoutEvents,
      run: opening("media"),
    },
    saveTimings: {
      shared: true,
      name: "Export the timings…",
      also: "markers spine after effects csv json",
      obstacle: withoutEvents,
      run: opening("markers"),
    },
  },
} satisfies Group;
