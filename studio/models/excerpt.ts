import { InputError } from "../../engine/input/errors.ts";
import { formatFragment, packLog } from "../../engine/log/link.ts";
import { viewerPage } from "../../engine/log/viewer-page.ts";
import { logLines } from "../../engine/log/write.ts";
import type { Replay } from "../playback/replay.ts";
import { gzipped } from "../sharing/gzip.ts";
import type { Library } from "../storage/library.svelte.ts";
import { download, fileStem } from "../ui/files.ts";
import type { Desk } from "./desk.svelte.ts";
import type { Inspection } from "./inspection.svelte.ts";
import type { Now } from "./now.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly library: Library;
  readonly now: Now;
}

/** Rounds by their place in a replay, from 1: their numbers may repeat, or be of other seeds. */
export interface Rounds {
  readonly first: number;
  readonly last: number;
}

/** The most that the strictest of the common chats takes in a message. */
export const CHAT_LENGTH = 2_000;
/** Beyond this a link takes seconds to make, and some browsers refuse it. */
export const MOST_LINK_EVENTS = 10_000;

/** The index of each turn that is a round. */
export function roundTurnsOf(replay: Replay): number[] {
  return replay.turns.flatMap(({ round }, turn) => (round ? [turn] : []));
}

/** The playhead's round or, between rounds, the one before. */
export function currentRound({ replay, turnIndex }: Now): Rounds {
  const place =
    Math.max(
      0,
      roundTurnsOf(replay).findLastIndex((turn) => turn <= turnIndex),
    ) + 1;
  return { first: place, last: place };
}

/** The open replay or some of its rounds, as the sender now sees it, in each of the forms that it is sent in. */
export class Excerpt {
  readonly events: number;
  private readonly parts: Parts;
  private readonly replay: Replay;
  private readonly turns: readonly [first: number, last: number] | undefined;
  private readonly stem: string;
  /** The playhead, or the start where the playhead is in another round. */
  private readonly at: number;

  constructor(parts: Parts, rounds?: Rounds) {
    const { now } = parts;
    const { replay } = now;
    const turns = rounds && roundTurnsOf(replay);
    this.parts = parts;
    this.replay = replay;
    this.turns = rounds && [turns![rounds.first - 1]!, turns![rounds.last - 1]!];
    const before = this.turns ? replay.lastSeqOf(this.turns[0] - 1) : 0;
    this.events = (this.turns ? replay.lastSeqOf(this.turns[1]) : replay.length) - before;
    this.at = now.position >= before && now.position <= before + this.events ? now.position - before : 0;
    const which =
      rounds && (rounds.first === rounds.last ? `round-${rounds.first}` : `rounds-${rounds.first}-${rounds.last}`);
    this.stem = [fileStem(parts.desk.file.name), which].filter(Boolean).join("-");
  }

  link(): string {
    const { replay, turns, at } = this;
    const log = packLog(replay.cut(...(turns ?? [0, replay.turns.length - 1])));
    const page = location.href.replace(/[?#].*/, "");
    return page + formatFragment({ log, at, overlays: this.parts.inspection.overlays });
  }

  async saveLog(gzip: boolean): Promise<void> {
    download(`${this.stem}.arcana.jsonl${gzip ? ".gz" : ""}`, gzip ? await gzipped(this.text()) : this.text());
  }

  async saveViewer(): Promise<void> {
    const { desk, inspection, library } = this.parts;
    const shown = { name: desk.file.name, at: this.at, overlays: inspection.overlays, art: library.art.items };
    const [template, log] = await Promise.all([viewerTemplate(), gzipped(this.text())]);
    const page = viewerPage(template, shown, new Uint8Array(await log.arrayBuffer()));
    download(`${this.stem}.html`, new Blob(page, { type: "text/html" }));
  }

  private text(): Blob {
    const pieces = this.turns ? [...logLines(this.replay.cut(...this.turns))] : this.replay.textParts();
    // Without a type, a browser may take it for text and add `.txt` to its name.
    return new Blob(pieces, { type: "application/octet-stream" });
  }
}

async function viewerTemplate(): Promise<string> {
  const response = await fetch("viewer.html").catch(() => undefined);
  if (response?.ok) return response.text();
  throw new InputError("The studio's server did not give out viewer.html. Check that it is still running.");
}
