import type { Asset } from "../../../engine/project/for-studio.ts";
import type { PathFile } from "../../art/dropped.ts";

/** A browser fails requests when thousands wait. */
const AT_ONCE = 12;

/** Fetches a project's assets, each version once. */
export class AssetFetcher {
  private fetched = new Map<string, PathFile>();

  /** Without any that has changed since it was listed. */
  async filesOf(assets: readonly Asset[], signal: AbortSignal): Promise<PathFile[]> {
    const wanted = assets.filter(({ url }) => !this.fetched.has(url));
    for (let at = 0; at < wanted.length; at += AT_ONCE) {
      await Promise.all(wanted.slice(at, at + AT_ONCE).map((asset) => this.fetchOne(asset, signal)));
    }
    signal.throwIfAborted();
    const held = assets.filter(({ url }) => this.fetched.has(url));
    this.fetched = new Map(held.map(({ url }) => [url, this.fetched.get(url)!]));
    return [...this.fetched.values()];
  }

  private async fetchOne({ path, url }: Asset, signal: AbortSignal): Promise<void> {
    const response = await fetch(url, { signal });
    if (response.ok) this.fetched.set(url, { path, file: new File([await response.blob()], path) });
  }
}
