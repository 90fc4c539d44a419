import { InputError } from "../../../engine/input/index.ts";
import { CUES_PATH, EMPTY_LISTING, type Listing, type SheetFile } from "../../../engine/project/for-studio.ts";
import type { PathFile } from "../../art/dropped.ts";
import { AssetFetcher } from "./asset-fetcher.ts";
import type { Project } from "../project/project.svelte.ts";

const CHANGED_OUTSIDE = 412;

/** The project's `assets/` and `cues/`, as they are on the disk. */
export class ProjectFolder {
  listing: Listing = $state.raw(EMPTY_LISTING);
  /** By their paths in `assets/`. A file that has not changed stays the same object. */
  assets: readonly PathFile[] = $state.raw([]);

  /** The listing that `assets` is of. */
  private fetchedFor: string | undefined = $state();
  private readonly fetcher = new AssetFetcher();
  private readonly project: Project;

  constructor(project: Project) {
    this.project = project;
    const url = $derived(project.edition?.listing);
    $effect.root(() => {
      $effect(() => {
        const job = new AbortController();
        // A file that has changed meanwhile, or a server that has come back, brings another listing.
        if (url) this.fetchAll(url, job.signal).catch(() => job.signal.aborted || (this.fetchedFor = url));
        return () => job.abort();
      });
    });
  }

  /** A static site only shows its folders. */
  get writable(): boolean {
    return this.project.edition?.watched === true;
  }

  get loading(): boolean {
    return this.fetchedFor !== this.project.edition?.listing;
  }

  /**
   * Writes a sheet's file, or without a text deletes it, if it is at `version` or, without one, does not exist.
   * Resolves to whether it was. Either way, the listing is then up to date with it.
   */
  async change(file: string, version: string | undefined, text?: string): Promise<boolean> {
    const request = { method: text === undefined ? "DELETE" : "PUT", headers: version ? { "If-Match": version } : {} };
    const response = await fetch(CUES_PATH + encodeURIComponent(file), { ...request, body: text } as RequestInit).catch(
      () => {
        throw new InputError("The studio's server does not answer, so nothing was saved. Run `arcana studio` again.");
      },
    );
    if (response.status === CHANGED_OUTSIDE) {
      this.listing = await listingAt(this.project.edition!.listing!);
      return false;
    }
    if (!response.ok) throw new InputError((await response.text()).trim());
    const saved = (await response.json()) as SheetFile | null;
    const others = this.listing.sheets.filter((sheet) => sheet.file !== file);
    this.listing = { ...this.listing, sheets: saved ? [...others, saved] : others };
    return true;
  }

  private async fetchAll(url: string, signal: AbortSignal): Promise<void> {
    const { assets } = (this.listing = await listingAt(url, signal));
    const files = await this.fetcher.filesOf(assets, signal);
    if (files.length !== this.assets.length || files.some((file, at) => file !== this.assets[at])) this.assets = files;
    this.fetchedFor = url;
  }
}

async function listingAt(url: string, signal?: AbortSignal): Promise<Listing> {
  return (await fetch(url, { signal })).json() as Promise<Listing>;
}
