import { turnsOf } from "../../../engine/events/index.ts";
import { sameJson, toBase64 } from "../../../engine/input/index.ts";
import type { FeedInfo } from "../../../engine/live/for-studio.ts";
import { gameIdOf, isSameStart, type AnyHeader } from "../../../engine/log/index.ts";
import { sheetIfFit, type Timings } from "../../../engine/timeline/index.ts";
import { eventsIn } from "../../playback/chunks.ts";
import { Replay } from "../../playback/replay.ts";
import type { Library } from "../../storage/library.svelte.ts";
import type { ReplayFile } from "../../storage/replay-file.svelte.ts";
import { liveId } from "../../storage/replays.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Line } from "./live-line.ts";

interface Parts {
  readonly desk: Desk;
  readonly library: Library;
  readonly line: Line;
}

/** Keeps one replay level with one feed. It asks for what the replay lacks, so nothing can come twice. */
export class Recording {
  info: FeedInfo;
  /** Once it has one. Every tab comes to the same. */
  replayId: string | undefined = $state();
  /** As the feed has it, whatever is retimed since. */
  header: AnyHeader | undefined = $state.raw();
  /** Whether the library lacked it when this tab heard of it. */
  isNew = false;
  /** Resolves once it has a replay, with its first rounds. */
  readonly attached: Promise<void>;
  /** Until then, the same client's last run, as before its page was reloaded. */
  before: Recording | undefined;

  private told: Timings | undefined;
  private work: Promise<void> | undefined;
  private isDue = false;
  private readonly parts: Parts;
  private onAttached!: () => void;

  constructor(parts: Parts, info: FeedInfo, before: Recording | undefined) {
    this.parts = parts;
    this.info = $state.raw(info);
    this.before = before;
    this.attached = new Promise((resolve) => (this.onAttached = resolve));
  }

  /** Whether more may come. */
  get goesOn(): boolean {
    return this.info.status === "live" || this.info.status === "broken";
  }

  /** Resolves once the replay has all that can be had for now. */
  catchUp(): Promise<void> {
    this.isDue = true;
    return (this.work ??= this.workWhileDue().finally(() => (this.work = undefined)));
  }

  /** Tells a client of its replay's timings, unless it knows them. */
  tellTimings({ cues, overrides }: Timings): void {
    const { id, kind, status } = this.info;
    if (kind !== "client" || status !== "live") return void (this.told = undefined);
    if (sameJson(this.told, { cues, overrides })) return;
    this.told = { cues, overrides };
    this.parts.line.send({ type: "timings", feed: id, cues, overrides });
  }

  /** Undefined while the user has it deleted. */
  async file(): Promise<ReplayFile | undefined> {
    const file = this.replayId === undefined ? undefined : await this.parts.desk.latest({ id: this.replayId });
    return file?.status === "deleted" ? undefined : file;
  }

  private async workWhileDue(): Promise<void> {
    do {
      this.isDue = false;
      if (this.replayId === undefined && !(await this.attach())) continue;
      if (await this.takeBatch()) this.isDue = true;
      this.onAttached();
    } while (this.isDue);
  }

  private async attach(): Promise<boolean> {
    const { library, line } = this.parts;
    const { id, name, lineage, behind } = this.info;
    if (!this.goesOn && this.info.length === 0 && !this.info.fault) return false;
    const earlier = library.kept.map((record) => record.id).filter((one) => lineage && one.startsWith(liveId(lineage)));
    if (behind && this.goesOn && earlier.length > 0) return false;
    const text = await line.read(id);
    if (text === undefined) return false;
    const header = (this.header = JSON.parse(text) as AnyHeader);
    const newest = earlier.sort().at(-1);
    const isKnown = library.records.some((record) => record.id === liveId(id));
    if (isKnown) this.replayId = liveId(id);
    else if (newest !== undefined && (await this.goesOnFrom(newest, header))) this.replayId = newest;
    else {
      const file = library.create(await this.firstReplay(header), name, liveId(id));
      await library.change(file, file.replay);
      this.replayId = file.id;
      this.isNew = true;
    }
    this.before = undefined;
    return true;
  }

  /** Whether a replay that an earlier server made of this file is still how the file starts. */
  private async goesOnFrom(id: string, header: AnyHeader): Promise<boolean> {
    const replay = (await this.parts.desk.latest({ id }))?.replay;
    if (!replay || replay.length > this.info.length || !isSameStart(replay.header, header)) return false;
    const bytes = await new Blob(replay.chunks.map(({ text }) => text)).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return toBase64(digest) === (await this.parts.line.read(this.info.id, `digest=${replay.length}`));
  }

  /** An animator's sheet outlasts a reload of the client, unless the client now brings another itself. */
  private async firstReplay(header: AnyHeader): Promise<Replay> {
    const replay = new Replay(header);
    const last = this.before?.header;
    if (!last || gameIdOf(last) !== gameIdOf(header) || !sameJson(last.cues, header.cues)) return replay;
    const cues = sheetIfFit((await this.before!.file())?.replay.header.cues, replay.vocabulary);
    return cues ? replay.withHeader({ ...replay.header, cues }) : replay;
  }

  /** Resolves to whether there may be more. */
  private async takeBatch(): Promise<boolean> {
    const { desk, line } = this.parts;
    const before = (await this.file())?.replay;
    if (!before) return false;
    this.tellTimings(before.header);
    if (before.length >= this.info.length) return false;
    const text = await line.read(this.info.id, `after=${before.length}`);
    const file = await this.file();
    if (!text || !file) return false;
    // Another tab may have saved them meanwhile.
    if (file.replay.length === before.length) await desk.append(file, ...turnsOf(eventsIn(text)));
    return true;
  }
}
