import { counted } from "../../../engine/events/index.ts";
import { InputError, readWith } from "../../../engine/input/index.ts";
import {
  discoveryOf,
  displayNameOf,
  isDiscoveryEvent,
  keyOf,
  parseJournal,
  writeJournal,
} from "../../../engine/wand/for-studio.ts";
import type { Player } from "../../playback/player.ts";
import type { Replay } from "../../playback/replay.ts";
import type { Find, KeptJournal } from "../../storage/journal.svelte.ts";
import type { Library } from "../../storage/library.svelte.ts";
import { documentOf, download, pickFiles } from "../../ui/files.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Notices } from "../notices.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly journal: KeptJournal;
  readonly library: Library;
  readonly notices: Notices;
  readonly player: Player;
}

const LARGEST_FILE_MB = 1;

/** Opens the replay in which a find was made, at that event. */
export async function goToFind({ desk, library, notices, player }: Parts, { discovery, moment }: Find): Promise<void> {
  const name = `“${displayNameOf(discovery)}”`;
  if (!moment) return notices.info(`${name} came from a journal file, so it has no replay here.`);
  const holdsFind = (replay: Replay): boolean => {
    const event = replay.eventAt(moment.seq);
    return event !== undefined && isDiscoveryEvent(event) && keyOf(discoveryOf(event)) === keyOf(discovery);
  };
  const isOpen = moment.replayId === desk.file.id && holdsFind(desk.replay);
  const file = isOpen ? desk.file : await library.locate(moment.replayId, holdsFind);
  if (!file) return notices.info(`The replay in which ${name} was found is no longer in the library.`);
  if (file === desk.file) player.seek(moment.seq);
  else desk.open(file, moment.seq);
}

export function saveJournal(journal: KeptJournal): void {
  download("arcana-journal.json", new Blob([writeJournal(journal.discoveries)], { type: "application/json" }));
}

export async function pickJournal(parts: Pick<Parts, "journal" | "notices">): Promise<void> {
  const [file] = await pickFiles();
  if (file) await loadJournal(parts, file);
}

export async function loadJournal({ journal, notices }: Pick<Parts, "journal" | "notices">, file: File): Promise<void> {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new InputError(`${file.name}: a journal file has at most ${LARGEST_FILE_MB} MB.`);
  }
  const added = await journal.load(readWith(await documentOf(file), parseJournal));
  notices.info(`Added ${counted(added, "find")} to the journal.`);
}
