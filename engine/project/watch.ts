import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BehaviorSubject } from "rxjs";
import { messageOf } from "../input/errors.ts";
import { sameJson } from "../input/same-json.ts";
import type { Edition } from "./edition.ts";
import { ProjectError, type Fault } from "./fault.ts";
import { findRules, findView, viewNames } from "./files.ts";
import { readFolder, type Folder } from "./folder.ts";
import { filesOf, pageScriptOf, type PageScript } from "./scripts.ts";

/** Looking at the files, unlike listening to the system, works alike for every editor, container and network drive. */
const LOOK_MS = 100;
/** There may be thousands of assets. */
const FOLDER_LOOK_MS = 400;
/** A fault may be mended in a file that is not yet known, such as a missing import. */
const RETRY_MS = 1_000;
/** A tab may still be playing an earlier edition, and its workers import that. */
const FILES_KEPT = 200;

type Part = "rules" | "view";

/** Bundles a project for the studio's pages, and again whenever one of its files is saved. It runs none of its code. */
export class WatchedProject {
  readonly edition$ = new BehaviorSubject<Edition>({ watched: true });
  /** The one whose default export is the game. */
  file: string;
  /** Its art, sounds and cue sheets, as they were last seen. */
  folder: Folder;
  private readonly gameFlag: string | undefined;
  private readonly served = new Map<string, string>();
  private readonly watched = new Set<string>();
  private readonly parts: Partial<Record<Part, PageScript>> = {};

  private constructor(gameFlag: string | undefined, file: string) {
    this.gameFlag = gameFlag;
    this.file = file;
    this.folder = readFolder(file);
  }

  /** Resolves with its first edition, which may be a fault. Watching does not keep the process alive. */
  static async start(gameFlag: string | undefined, file: string): Promise<WatchedProject> {
    const project = new WatchedProject(gameFlag, file);
    project.edition$.next(await project.bundle());
    void project.watch();
    setInterval(() => project.lookAtFolder(), FOLDER_LOOK_MS).unref();
    return project;
  }

  textAt(path: string): string | undefined {
    return this.served.get(path);
  }

  lookAtFolder(): void {
    this.folder = readFolder(this.file);
    const edition = this.edition$.value;
    if (edition.listing !== this.folder.url) this.edition$.next({ ...edition, listing: this.folder.url });
  }

  private async watch(): Promise<void> {
    let [bundled, bundledAt] = ["", 0];
    for (;;) {
      await sleep(LOOK_MS, undefined, { ref: false });
      const files = [...this.watched];
      const stamp = stampOf(files);
      if (stamp === bundled && !(this.edition$.value.fault && Date.now() - bundledAt > RETRY_MS)) continue;
      const edition = await this.bundle();
      // It was caught half saved.
      if (stampOf(files) !== stamp) continue;
      [bundled, bundledAt] = [stamp, Date.now()];
      if (!sameJson(edition, this.edition$.value)) this.edition$.next(edition);
    }
  }

  private async bundle(): Promise<Edition> {
    const [rulesFault, viewFault] = await Promise.all([
      this.bundlePart("rules", () => (this.file = findRules(this.gameFlag) ?? this.file)),
      this.bundlePart("view", () => findView(this.file)),
    ]);
    const fault = rulesFault ?? viewFault;
    const { rules, view } = this.parts;
    for (const file of [this.file, ...viewNames(this.file), ...(fault ? [fault.file] : [])]) this.watched.add(file);
    return {
      ...(rules && { rules: rules.script }),
      ...(view && { view: view.script }),
      ...(fault && { fault }),
      listing: this.folder.url,
      watched: true,
    };
  }

  /** A part with a fault stays as it was. */
  private async bundlePart(part: Part, find: () => string | undefined): Promise<Fault | undefined> {
    try {
      const file = find();
      const built = (this.parts[part] = file === undefined ? undefined : await pageScriptOf(part, file));
      if (built) this.keep(built);
      return undefined;
    } catch (error) {
      return error instanceof ProjectError ? error.fault : { file: this.file, message: messageOf(error) };
    }
  }

  private keep(built: PageScript): void {
    for (const input of built.inputs) this.watched.add(input);
    for (const [path, text] of filesOf(built)) {
      this.served.delete(path);
      this.served.set(path, text);
    }
    for (const path of [...this.served.keys()].slice(0, -FILES_KEPT)) this.served.delete(path);
  }
}

function stampOf(files: readonly string[]): string {
  return files.map(stampOfFile).join();
}

function stampOfFile(file: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(file);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return "unreadable";
  }
}
