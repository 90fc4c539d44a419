import { formatFragment, headerLine, logLines, packLog, viewerPage, type AnyLog } from "../../../engine/log/index.ts";
import type { Replay } from "../../playback/replay.ts";
import { roundAt, spanOf, type Rounds, type TurnSpan } from "../../playback/rounds.ts";
import { gzipped } from "../../sharing/gzip.ts";
import { download, fileStem } from "../../ui/files.ts";
import { builtPage, carriedOf, type Media } from "../assets/carried.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Inspection } from "../debugging/inspection.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Project } from "../project/project.svelte.ts";

interface Parts extends Media {
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly now: Now;
  readonly project: Project;
}

/** The most that the strictest of the common chats takes in a message. */
export const CHAT_LENGTH = 2_000;
/** Beyond this a link takes seconds to make, and some browsers refuse it. */
export const MOST_LINK_EVENTS = 10_000;

/** The open replay or some of its rounds, as the sender now sees it, in each of the forms that it is sent in. */
export class Excerpt {
  readonly events: number;
  /** How many of its turns are commands between rounds. */
  readonly commands: number;
  private readonly parts: Parts;
  private readonly replay: Replay;
  private readonly turns: TurnSpan | undefined;
  private readonly stem: string;
  /** The playhead, or the start where the playhead is in another round. */
  private readonly at: number;

  constructor(parts: Parts, rounds?: Rounds) {
    const { now } = parts;
    const { replay } = now;
    this.parts = parts;
    this.replay = replay;
    this.turns = rounds && spanOf(replay, rounds, now.turnIndex);
    const before = this.turns ? replay.lastSeqOf(this.turns[0] - 1) : 0;
    this.events = (this.turns ? replay.lastSeqOf(this.turns[1]) : replay.length) - before;
    const turns = this.turns ? replay.turns.slice(this.turns[0], this.turns[1] + 1) : replay.turns;
    this.commands = turns.filter(({ round }) => !round).length;
    this.at = now.position >= before && now.position <= before + this.events ? now.position - before : 0;
    const which =
      rounds && (rounds.first === rounds.last ? `round-${rounds.first}` : `rounds-${rounds.first}-${rounds.last}`);
    this.stem = [fileStem(parts.desk.file.name), which].filter(Boolean).join("-");
  }

  /** The playhead's round or, of a replay that has none, all its commands. */
  static ofRound(parts: Parts): Excerpt {
    return new Excerpt(parts, roundAt(parts.now.replay, parts.now.turnIndex));
  }

  log(): AnyLog {
    return this.replay.cut(...(this.turns ?? [0, this.replay.turns.length - 1]));
  }

  link(): string {
    const page = location.href.replace(/[?#].*/, "");
    return page + formatFragment({ log: packLog(this.log()), at: this.at, overlays: this.parts.inspection.overlays });
  }

  /** Without the moment, the file's bytes depend on the replay alone. */
  async saveLog({ gzip = false, withMoment = false } = {}): Promise<void> {
    const text = this.text(withMoment && this.at > 0 ? this.at : undefined);
    download(`${this.stem}.arcana.jsonl${gzip ? ".gz" : ""}`, gzip ? await gzipped(text) : text);
  }

  async saveViewer(): Promise<void> {
    const { desk, inspection, project } = this.parts;
    const shown = { name: desk.file.name, at: this.at, overlays: inspection.overlays, ...carriedOf(this.parts) };
    const [template, log] = await Promise.all([builtPage("viewer.html"), gzipped(this.text())]);
    const { view } = project.scriptsFor(this.replay.header);
    const page = viewerPage(template, shown, new Uint8Array(await log.arrayBuffer()), view);
    download(`${this.stem}.html`, new Blob(page, { type: "text/html" }));
  }

  private text(at?: number): Blob {
    const log = this.turns && this.log();
    const [, ...events] = log ? logLines(log) : this.replay.textParts();
    return new Blob([headerLine({ ...(log ?? this.replay).header, at }), ...events]);
  }
}
