import { readWith } from "../../engine/input/document.ts";
import { InputError } from "../../engine/input/errors.ts";
import { counted } from "../../engine/events/wording.ts";
import { discoveryOf, displayNameOf, isDiscoveryEvent, keyOf } from "../../engine/wand/discoveries.ts";
import { parseJournal, writeJournal } from "../../engine/wand/journal.ts";
import type { Studio } from "../app/studio.svelte.ts";
import type { Find } from "../storage/journal.svelte.ts";
import { documentOf, download, pickFiles } from "../ui/files.ts";

const LARGEST_FILE_MB = 1;

/** Opens the replay in which a find was made, at that event. */
export async function goToFind(studio: Studio, { discovery, moment }: Find): Promise<void> {
  const name = `“${displayNameOf(discovery)}”`;
  if (!moment) return studio.notices.info(`${name} came from a journal file, so it has no replay here.`);
  const file = moment.replayId === studio.file.id ? studio.file : await studio.library.load(moment.replayId);
  const event = file?.replay.eventAt(moment.seq);
  if (!file || !event || !isDiscoveryEvent(event) || keyOf(discoveryOf(event)) !== keyOf(discovery)) {
    return studio.notices.info(`The replay in which ${name} was found is no longer in the library.`);
  }
  if (file === studio.file) studio.player.seek(moment.seq);
  else studio.open(file, moment.seq);
}

export function saveJournal({ journal }: Studio): void {
  download("arcana-journal.json", new Blob([writeJournal(journal.discoveries)], { type: "application/json" }));
}

export async function pickJournal(studio: Studio): Promise<void> {
  const [file] = await pickFiles();
  if (file) await loadJournal(studio, file);
}

export async function loadJournal({ journal, notices }: Studio, file: File): Promise<void> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new InputError(`${file.name}: a journal file has at most ${LARGEST_FILE_MB} MB.`);
  }
  const added = await journal.load(readWith(await documentOf(file), parseJournal));
  notices.info(`Added ${counted(added, "find")} to the journal.`);
}
