// The studio as one shared HTML file: it shows the replay that is written into the page, and keeps nothing.
import "./app/page.ts";
import { EMPTY } from "rxjs";
import { mount } from "svelte";
import { fromBase64, InputError } from "../engine/input/index.ts";
import { DATA_ID, type Shown } from "../engine/log/index.ts";
import { PAGE_GLOBALS } from "../engine/project/for-studio.ts";
import { usersView } from "../engine/view/index.ts";
import App from "./App.svelte";
import { Studio } from "./app/studio.svelte.ts";
import { carriedFiles } from "./art/dropped.ts";
import type { StoredArt } from "./art/images.ts";
import { Project } from "./models/project/project.svelte.ts";
import { Replay } from "./playback/replay.ts";
import { readReplay } from "./sharing/read-replay.ts";
import type { StoredSound } from "./sound/recordings.ts";

async function openEmbedded(studio: Studio): Promise<void> {
  const json = document.getElementById(DATA_ID)?.textContent;
  if (!json) throw new InputError("this file holds no replay. Export one from the studio, or with `arcana export`.");
  const { name, at, overlays, art = [], sounds = [], assets } = JSON.parse(json) as Shown;
  // A file that was cut short may end within a group of four characters.
  const pieces = [...document.querySelectorAll("script.log")].map(({ textContent: text }) =>
    fromBase64(text.slice(0, text.length - (text.length % 4))),
  );
  const { header, chunks, cutOff } = await readReplay(new Blob(pieces), name);
  for (const row of art) await studio.library.art.put(row.name, row.value as StoredArt);
  for (const sound of sounds as StoredSound[]) await studio.sounds.put(sound);
  studio.folder.assets = carriedFiles(assets);
  await studio.desk.add(new Replay(header, chunks), name, at);
  studio.inspection.showOverlays(overlays);
  if (cutOff) studio.notices.warn(`${name}: ${cutOff.message}`);
}

const carried: unknown = Reflect.get(globalThis, PAGE_GLOBALS.view);
const studio = new Studio(undefined, new Project(EMPTY, carried === undefined ? undefined : usersView(carried)));
mount(App, { target: document.body, props: { studio, ready: openEmbedded(studio) } });
