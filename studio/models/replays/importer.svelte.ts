import type { AnyConfig } from "../../../engine/declare/index.ts";
import { counted } from "../../../engine/events/index.ts";
import { InputError, quote, readDocument, readWith, sameJson, validate } from "../../../engine/input/index.ts";
import {
  anyConfigSchema,
  isLink,
  parseFragment,
  stemOf,
  unpackLog,
  type AnyLog,
  type Fragment,
} from "../../../engine/log/index.ts";
import { SERVED_EXPORT } from "../../../engine/stake/index.ts";
import type { PathFile } from "../../art/dropped.ts";
import { Replay } from "../../playback/replay.ts";
import { restore } from "../../sharing/restore.ts";
import { servedExport } from "../../sharing/books-drop.ts";
import { kindOf, type FileKind } from "../../sharing/kinds.ts";
import { readInWorker, type Job } from "../../sharing/read-in-worker.ts";
import type { KeptJournal } from "../../storage/journal.svelte.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { Books } from "../books/books.svelte.ts";
import type { Comparison } from "../debugging/comparison.svelte.ts";
import type { ConfigEditor } from "../maths/config-editor.svelte.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Inspection } from "../debugging/inspection.svelte.ts";
import { loadJournal } from "./journal-actions.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Screen } from "../screen.svelte.ts";
import type { Sheets } from "../timing/sheets.svelte.ts";

interface Parts {
  readonly books: Books;
  readonly comparison: Comparison;
  readonly configEditor: ConfigEditor;
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly journal: KeptJournal;
  readonly library: Library;
  readonly notices: Notices;
  readonly screen: Screen;
  readonly sheets: Sheets;
}

/** Brings in files, pasted text and links, one after another. Nothing is stored until it is read to its end. */
export class Importer {
  /** What is being read, and how far it is, from 0 to 1. */
  current: { readonly name: string; readonly progress: number } | undefined = $state.raw();

  private readonly parts: Parts;
  private controller = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** Logs, links, configs, cue sheets, journals, books, or a backup of a library. */
  async openFiles(files: readonly File[]): Promise<void> {
    this.parts.notices.forgetFailures();
    if (await this.parts.books.take(files.map((file) => ({ path: file.name, file })))) return;
    const kinds = await Promise.all(files.map(kindOf));
    const of = (kind: FileKind): File[] => files.filter((_, at) => kinds[at] === kind);
    const configs = of("config");
    for (const kind of kinds) if (kind instanceof InputError) this.parts.notices.fail(kind);
    // A sheet is for the log that comes with it, and a config's files make one config.
    await Promise.all([
      ...of("backup").map((file) => this.run(file.name, (job) => this.restore(file, job))),
      ...of("log").map((file) => this.run(file.name, (job) => this.read(file, file.name, job))),
      ...of("link").map((file) => this.run(file.name, async () => this.showLink(parseFragment(await file.text())))),
      ...of("cue sheet").map((file) => this.run(file.name, () => this.useSheet(file))),
      ...of("journal").map((file) => this.run(file.name, () => loadJournal(this.parts, file))),
      configs[0] && this.run(configs[0].name, () => this.editConfig(configs)),
    ]);
  }

  /** A folder that was chosen for its books. */
  async openPaths(files: readonly PathFile[]): Promise<void> {
    if (files.length === 0 || (await this.parts.books.take(files))) return;
    this.parts.notices.fail(new InputError("That folder has no index.json of Stake Engine's, and no file of books."));
  }

  /** A link, or the text of any of those files. */
  async openText(text: string): Promise<void> {
    await (isLink(text) ? this.openFragment(parseFragment(text)) : this.openFiles([new File([text], "Pasted text")]));
  }

  /** Resolves to whether it opened a replay. */
  async openFragment(fragment: Fragment): Promise<boolean> {
    const { log, open, rerun } = fragment;
    this.parts.notices.forgetFailures();
    if (log !== undefined) return this.run("link", () => this.showLink(fragment));
    if (open === undefined) return false;
    if (open === SERVED_EXPORT) {
      await this.run("books", async ({ signal }) => {
        const said: unknown = JSON.parse(await (await fetchBeside(open, signal)).text());
        this.parts.books.show(servedExport(said));
      });
      return false;
    }
    const name = open.split("/").at(-1)!;
    return this.run(name, async (job) => {
      await this.read(await fetchBeside(open, job.signal), name, job, fragment);
      if (rerun !== undefined) await this.showRerun(await fetchBeside(rerun, job.signal), rerun);
    });
  }

  /** Stops what is being read, and all that waits. */
  cancel(): void {
    this.controller.abort();
    this.controller = new AbortController();
    this.parts.notices.info("Import cancelled.");
  }

  private run(name: string, work: (job: Job) => Promise<void>): Promise<boolean> {
    const { signal } = this.controller;
    const progress = (done: number): void => void (this.current = { name, progress: done });
    const done = this.queue.then(async () => {
      try {
        signal.throwIfAborted();
        progress(0);
        await work({ signal, progress });
        return true;
      } catch (error) {
        if (!signal.aborted) this.parts.notices.fail(error);
        return false;
      } finally {
        this.current = undefined;
      }
    });
    return (this.queue = done);
  }

  private async read(file: Blob, name: string, job: Job, fragment?: Fragment): Promise<void> {
    const { header, chunks, cutOff } = await readInWorker(file, name, job);
    job.signal.throwIfAborted();
    await this.show(new Replay(header, chunks), name, { header, cutOff }, fragment);
  }

  private async showRerun(file: Blob, name: string): Promise<void> {
    const { comparison, desk } = this.parts;
    const document = readDocument(new Uint8Array(await file.arrayBuffer()), name);
    const config = readWith(document, (value) => validate(anyConfigSchema, value) && (value as AnyConfig));
    comparison.rerun(config, sameJson(config, desk.config) ? "today's rules" : "the command's config");
  }

  private showLink(fragment: Fragment): Promise<void> {
    const log = unpackLog(fragment.log!);
    return this.show(Replay.of(log), "Shared link", log, fragment);
  }

  private async show(replay: Replay, name: string, read: Omit<AnyLog, "events">, fragment?: Fragment): Promise<void> {
    const { parts } = this;
    const { header, cutOff } = read;
    if (cutOff && replay.length === 0) throw new InputError(`${name}: ${cutOff.message} Ask for it again, as a file.`);
    // From here it cannot be cancelled.
    this.current = undefined;
    const isNew = await parts.desk.add(replay, stemOf(name), fragment?.at ?? header.at);
    const { file } = parts.desk;
    parts.inspection.showOverlays(fragment?.overlays);
    if (cutOff) parts.notices.warn(`${name}: ${cutOff.message}`, undefined, () => parts.desk.file === file);
    else if (fragment) return;
    else if (isNew) parts.notices.info(`Imported “${file.name}”: ${counted(replay.length, "event")}.`);
    else parts.notices.info(`“${file.name}” is in the library already, so that one is open.`);
  }

  private async useSheet(file: File): Promise<void> {
    const { name } = await this.parts.sheets.import(file);
    this.parts.notices.info(`The cue sheet “${name}” is in the library, and in use.`);
  }

  private async editConfig(files: readonly File[]): Promise<void> {
    const { parts } = this;
    await parts.configEditor.importFiles(files);
    parts.screen.show("Config");
  }

  private async restore(file: File, job: Job): Promise<void> {
    const { library, notices } = this.parts;
    notices.info(await restore(library, file, job));
  }
}

/** Fetches a log from the studio's own origin. A link can make the studio ask no one else. */
async function fetchBeside(path: string, signal: AbortSignal): Promise<Blob> {
  const url = URL.canParse(path, location.href) ? new URL(path, location.href) : undefined;
  if (url?.origin !== location.origin) {
    throw new InputError(`${quote(path)} is not on this site, so the studio does not fetch it. Import it as a file.`);
  }
  const response = await fetch(url, { signal, mode: "same-origin" }).catch(() => undefined);
  const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (file) return file;
  const reason = response?.ok === false ? `the server answers ${response.status}` : "the server does not answer";
  throw new InputError(`Cannot open ${path}: ${reason}. Run \`arcana studio FILE\` again, or import the file.`);
}
