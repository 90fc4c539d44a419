import type { AnyHeader } from "../../../engine/log/index.ts";
import type { HeaderEdit } from "../../playback/replay.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Notices } from "../notices.svelte.ts";

type Note = NonNullable<AnyHeader["notes"]>[number];

function inOrder(notes: readonly Note[]): HeaderEdit {
  return { notes: notes.length > 0 ? notes.toSorted((a, b) => a.seq - b.seq) : undefined };
}

/** Throws, and changes nothing, if the open replay cannot hold it. */
export function pinNote(desk: Desk, note: Note): void {
  desk.editHeader(inOrder([...(desk.replay.header.notes ?? []), note]));
}

/** Its Undo goes to the note's own replay, whichever is open by then. */
export function deleteNote({ desk, notices }: { desk: Desk; notices: Notices }, note: Note): void {
  const { file } = desk;
  desk.editHeader(inOrder(desk.replay.header.notes?.filter((other) => other !== note) ?? []));
  const run = async (): Promise<void> => {
    await desk.editHeaderOf(file.id, (header) => inOrder([...(header.notes ?? []), note]));
    if (file.id !== desk.file.id) notices.info(`The note is back in “${file.name}”.`);
  };
  notices.info("Deleted the note.", { label: "Undo", run });
}
