import { sameJson } from "../../../engine/input/index.ts";
import type { Miss } from "../../art/matching.ts";
import { Bank } from "../../sound/bank.ts";
import type { ReadSounds } from "../../sound/read.ts";
import type { StoredSound } from "../../sound/recordings.ts";
import type { Shelf } from "../../storage/shelf.svelte.ts";

export interface AddedSound {
  readonly sound: StoredSound;
  /** Another that had the same name, until it is brought back. */
  readonly replaced: StoredSound | undefined;
}

export interface SoundReport {
  readonly added: readonly AddedSound[];
  readonly misses: readonly Miss[];
}

/** The user's own sounds: the project's, and those on a shelf of the library. */
export class Sounds {
  inFolder: readonly StoredSound[] = $state.raw([]);
  /** Of the files that were last added. */
  report: SoundReport | undefined = $state.raw();

  readonly bank: Bank = $derived.by(() => new Bank(this.inFolder, this.kept));

  private readonly shelf: Shelf<StoredSound>;

  constructor(shelf: Shelf<StoredSound>) {
    this.shelf = shelf;
  }

  get kept(): StoredSound[] {
    return this.shelf.items.map(({ value }) => value);
  }

  async add({ sounds, misses }: ReadSounds): Promise<void> {
    await this.shelf.ready;
    const added: AddedSound[] = [];
    for (const sound of sounds) {
      const before = this.shelf.get(sound.name);
      await this.put(sound);
      added.push({ sound, replaced: sameJson(before, sound) ? undefined : before });
    }
    this.report = { added, misses };
  }

  /** Brings back the sound that was replaced. */
  undo(undone: AddedSound): Promise<void> {
    this.report = { ...this.report!, added: this.report!.added.filter((other) => other !== undone) };
    return this.put(undone.replaced!);
  }

  put(sound: StoredSound): Promise<void> {
    return this.shelf.put(sound.name, sound);
  }

  remove({ name }: StoredSound): Promise<void> {
    return this.shelf.delete(name);
  }
}
