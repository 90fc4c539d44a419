import { InputError } from "../../../engine/input/index.ts";
import { isBackup } from "../../sharing/backup-zip.ts";
import { backUp } from "../../sharing/backup.ts";
import { nameOf } from "../../storage/database.ts";
import { download, pickFiles } from "../../ui/files.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, opening, WITH_A_PLAYHEAD, type Action, type Group } from "./action.ts";

export async function saveBackup({ assets, library }: Studio): Promise<void> {
  // Swedish writes a date as 2026-12-25, and this one is in the user's own time zone.
  const name = `arcana-library-${new Date().toLocaleDateString("sv")}.zip`;
  download(name, await backUp(library, assets.shelved));
}

async function restoreBackup({ importer }: Studio): Promise<void> {
  for (const file of await pickFiles({ accept: ".zip" })) {
    if (!(await isBackup(file))) throw new InputError(`${file.name} is not a backup. For a log, use Import.`);
    await importer.openFiles([file]);
  }
}

export const LIBRARY = {
  title: "Library",
  actions: {
    library: { name: "Open the library…", also: "replays rename deleted", run: opening("library") },
    newReplay: { name: "New replay", run: attempted(({ desk }) => desk.startAnother()) },
    import: {
      name: "Import a file…",
      also: "open log config cue sheet books",
      run: async ({ importer }) => importer.openFiles(await pickFiles({ multiple: true })),
    },
    deleteReplay: {
      name: "Delete this replay",
      also: "remove",
      run: attempted(({ desk }) => desk.delete(desk.file.id, desk.file.name)),
    },
    checkAll: { name: "Check all replays…", also: "rerun regression", run: opening("check") },
    backUp: {
      name: "Back up the library",
      also: "backup",
      obstacle: ({ assets }) => (assets.settled ? undefined : "The project's art and sounds are still being read."),
      run: attempted(saveBackup),
    },
    restore: { name: "Restore a backup…", run: attempted(restoreBackup) },
  },
  more: ({ desk, library }) =>
    library.kept
      .filter(({ id }) => id !== desk.file.id)
      .map((record): Action => ({
        name: `Open “${nameOf(record)}”`,
        also: "replay",
        views: WITH_A_PLAYHEAD,
        run: attempted(async () => (await desk.openById(record.id)) || desk.warnOfLoss(record.id, "That replay")),
      })),
} satisfies Group;
