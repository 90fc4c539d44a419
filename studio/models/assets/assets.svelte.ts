import { untrack } from "svelte";
import { quote } from "../../../engine/input/index.ts";
import { ASSETS_FOLDER } from "../../../engine/project/for-studio.ts";
import { showsImage, soundOf } from "../../../engine/timeline/index.ts";
import type { PathFile } from "../../art/dropped.ts";
import type { Miss } from "../../art/matching.ts";
import type { Shelved } from "../../sharing/backup.ts";
import { readSounds } from "../../sound/read.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { ProjectFolder } from "./folder.svelte.ts";
import { keyOf, type Gallery } from "./gallery.svelte.ts";
import type { Mixer } from "./mixer.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Sounds } from "./sounds.svelte.ts";

interface Parts {
  readonly folder: ProjectFolder;
  readonly gallery: Gallery;
  readonly library: Library;
  readonly mixer: Mixer;
  readonly notices: Notices;
  readonly now: Now;
  readonly sounds: Sounds;
}

/** What became of the files in `assets/`. */
interface FolderReport {
  readonly of: readonly PathFile[];
  /** Meant as art or sound, and faulty. */
  readonly broken: readonly Miss[];
  /** Neither, by their names. A view may import them, so they are only listed. */
  readonly unused: readonly Miss[];
}

/** Sorts the user's files into art and sound, whether dropped or in the project, and tells of what is broken or missing. */
export class Assets {
  /** How many drops are being read. */
  private adding = $state(0);
  private report: FolderReport | undefined = $state.raw();
  private shelvesRead = $state(false);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    const { folder, library, notices, now } = parts;
    void Promise.all([library.art.ready, library.sounds.ready]).then(() => (this.shelvesRead = true));
    const config = $derived(now.replay.header.config);
    $effect.root(() => {
      $effect(() => {
        const job = new AbortController();
        const files = folder.assets;
        void config;
        untrack(() => this.readFolder(files, job.signal)).catch((error: unknown) => notices.fail(error));
        return () => job.abort();
      });
    });
    notices.warnWhile(() => this.broken.map(({ path, reason }) => `${path}: ${reason}`));
    notices.warnWhile(() => (this.settled ? this.missing : []));
  }

  get reading(): boolean {
    return this.adding > 0;
  }

  /** By their paths in the project. */
  get broken(): Miss[] {
    return [...this.parts.folder.listing.misses, ...inProject(this.report?.broken)];
  }

  get unused(): Miss[] {
    return inProject(this.report?.unused);
  }

  /** The project's art and sounds, as the library would keep them. */
  get shelved(): Shelved {
    const { gallery, sounds } = this.parts;
    return {
      art: gallery.inFolder.map((value) => ({ name: keyOf(value), value })),
      sounds: sounds.inFolder.map((value) => ({ name: value.name, value })),
    };
  }

  /** Keeps files in the library. */
  async add(files: readonly PathFile[]): Promise<void> {
    const { gallery, now, sounds } = this.parts;
    this.adding++;
    try {
      const read = await readSounds(files);
      await sounds.add(read);
      await gallery.add(read.rest, now.replay.header.config);
    } finally {
      this.adding--;
    }
  }

  /** Whether all that there is has been read. */
  get settled(): boolean {
    const { folder } = this.parts;
    return this.shelvesRead && !folder.loading && this.report?.of === folder.assets;
  }

  /** What the sheet in use names, and can't have. */
  private get missing(): string[] {
    const { gallery, mixer, now } = this.parts;
    return now.playback.sheet.cues.flatMap((cue) => {
      const sound = soundOf(cue, now.vocabulary) ?? "";
      const fault = mixer.loaded.faults.get(sound);
      const lacks = cue.effect === "sequence" && !gallery.has("sequence", cue.sequence!);
      const image = cue.keyframes && showsImage(cue.keyframes.on) ? cue.keyframes.image : undefined;
      const lacksImage = image !== undefined && !gallery.has("sequence", image) && !now.vocabulary.symbolOf(image);
      return [
        ...(fault ? [`The cue “${cue.name}” is silent: its sound ${quote(sound)} ${fault}`] : []),
        ...(lacks ? [`The cue “${cue.name}” shows nothing: its sequence ${quote(cue.sequence)} is missing.`] : []),
        ...(lacksImage ? [`The cue “${cue.name}” shows nothing: its image ${quote(image)} is missing.`] : []),
      ];
    });
  }

  private async readFolder(files: readonly PathFile[], signal: AbortSignal): Promise<void> {
    const { gallery, now, sounds } = this.parts;
    const read = await readSounds(files);
    const { art, broken, unused } = await gallery.readFolder(read.rest, now.replay.header.config);
    if (signal.aborted) return;
    // Loading the same sounds again would break into whatever is playing.
    if (files !== this.report?.of) sounds.inFolder = read.sounds;
    gallery.inFolder = art;
    this.report = { of: files, broken: [...read.misses, ...broken], unused };
  }
}

function inProject(misses: readonly Miss[] = []): Miss[] {
  return misses.map(({ path, reason }) => ({ path: `${ASSETS_FOLDER}/${path}`, reason }));
}
