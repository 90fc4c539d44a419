import { asapScheduler, distinctUntilChanged, firstValueFrom, map, observeOn, timer } from "rxjs";
import { sameJson } from "../../../engine/input/index.ts";
import type { FeedInfo } from "../../../engine/live/for-studio.ts";
import type { Player } from "../../playback/player.ts";
import type { Library } from "../../storage/library.svelte.ts";
import { liveId } from "../../storage/replays.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Games } from "../project/games.svelte.ts";
import { LiveForce } from "./live-force.svelte.ts";
import type { Line } from "./live-line.ts";
import { LivePlayhead } from "./live-playhead.svelte.ts";
import { Recording } from "./live-recording.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Retiming } from "../timing/retiming.svelte.ts";
import type { Screen } from "../screen.svelte.ts";
import type { Verification } from "../replays/verification.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly drafts: Drafts;
  readonly games: Games;
  readonly library: Library;
  readonly notices: Notices;
  readonly player: Player;
  readonly retiming: Retiming;
  readonly screen: Screen;
  readonly verification: Verification;
}

/** A page opens on something else sooner than wait longer for its server. */
const FIRST_WORD_MS = 2_000;

/** The games and files that the server follows. Each is recorded in a replay of its own, open or not. */
export class Live {
  readonly playhead: LivePlayhead;
  /** That of the open replay. */
  readonly current: Recording | undefined = $derived.by(() => this.recordingOf(this.parts.desk.file.id));
  /** Where that is of a client which may spin again. */
  readonly force: LiveForce | undefined = $derived.by(() =>
    this.current?.goesOn ? this.forces.get(this.current) : undefined,
  );
  /** Whether the page has its server. */
  isUp: boolean = $state(false);

  /** Oldest first. */
  private recordings: readonly Recording[] = $state.raw([]);
  private readonly forces = new Map<Recording, LiveForce>();
  /** Those that are to show themselves once they have a replay. */
  private readonly awaited = new Set<Recording>();
  private turnsSeen = 0;
  private hasStarted = false;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.playhead = new LivePlayhead(parts.player);
  }

  /** Resolves once it knows what there is so far. Whatever comes after that shows itself. */
  async start(line: Line): Promise<void> {
    const { desk, notices, player } = this.parts;
    desk.opened$.subscribe(() => this.opened());
    player.state$
      .pipe(
        map(({ playback }) => playback.replay),
        distinctUntilChanged(),
        observeOn(asapScheduler),
      )
      .subscribe(() => this.changed());
    notices.warnWhile(() => (this.current?.info.fault ? [this.current.info.fault] : []));
    $effect.root(() => {
      // A server that has just started knows no client yet, and would drop its force.
      $effect(() => void (this.current?.info.status === "live" && this.force?.tell()));
    });
    await new Promise<void>((resolve) => {
      setTimeout(resolve, FIRST_WORD_MS);
      line.feeds$.subscribe((feeds) => {
        this.hear(line, feeds);
        resolve();
      });
    });
    this.hasStarted = true;
  }

  recordingOf(replayId: string): Recording | undefined {
    return this.recordings.findLast((recording) => recording.replayId === replayId);
  }

  /** For a new visit: the newest that is live, or else one that came and went unseen. Resolves to whether there is one. */
  async openNewest(): Promise<boolean> {
    const { library } = this.parts;
    const isUnseen = ({ info, isNew }: Recording): boolean =>
      info.length > 0 && (isNew || !library.has(liveId(info.id)));
    const newest = this.recordings.findLast(({ info }) => info.status === "live") ?? this.recordings.findLast(isUnseen);
    if (!newest) return false;
    await Promise.race([newest.attached, firstValueFrom(timer(FIRST_WORD_MS))]);
    if (newest.replayId === undefined) this.awaited.add(newest);
    return this.open(newest);
  }

  private hear(line: Line, feeds: readonly FeedInfo[] | undefined): void {
    this.isUp = feeds !== undefined;
    for (const recording of this.recordings) {
      const { info } = recording;
      const lost = { ...info, status: recording.goesOn ? "broken" : info.status, order: undefined };
      this.update(recording, feeds?.find(({ id }) => id === info.id) ?? lost);
    }
    for (const info of feeds ?? []) {
      if (!this.recordings.some((known) => known.info.id === info.id)) this.record(line, info);
    }
  }

  private record(line: Line, info: FeedInfo): void {
    const isClient = info.kind === "client";
    const before = this.recordings.findLast((one) => one.info.name === info.name && one.info.status !== "live");
    const recording = new Recording({ ...this.parts, line }, info, isClient ? before : undefined);
    if (this.hasStarted) this.awaited.add(recording);
    void recording.attached.then(() => this.announce(recording));
    if (isClient) this.forces.set(recording, new LiveForce({ ...this.parts, line }, recording));
    this.recordings = [...this.recordings, recording];
    this.catchUp(recording);
  }

  private update(recording: Recording, info: FeedInfo): void {
    const was = recording.info;
    if (sameJson(was, info)) return;
    recording.info = info;
    if (recording.header) this.forces.get(recording)?.heard(was, info);
    this.catchUp(recording);
  }

  private catchUp(recording: Recording): void {
    recording.catchUp().then(
      () => this.tidy(),
      (error: unknown) => this.parts.notices.fail(error),
    );
  }

  /** It takes the screen, unless the user is busy with something else than watching, or watches another. */
  private async announce(recording: Recording): Promise<void> {
    const { desk, notices, screen } = this.parts;
    const { current } = this;
    const isResumed = this.recordings.some((one) => one !== recording && one.replayId === recording.replayId);
    if (!this.awaited.delete(recording) || isResumed || !(recording.isNew || recording.info.status === "live")) return;
    const { name } = recording.info;
    if (screen.view !== "Replay" || screen.dialog || current?.info.status === "live") {
      return notices.info(`${name} has linked to the studio.`, { label: "Watch", run: () => this.open(recording) });
    }
    const { id, replay } = desk.file;
    if (!(await this.open(recording)) || current || replay.length === 0) return;
    notices.info(`Now watching ${name}.`, { label: "Go back", run: () => desk.openById(id) });
  }

  private async open(recording: Recording): Promise<boolean> {
    const file = await recording.file();
    if (!file) return false;
    this.parts.desk.open(file, file.replay.length);
    this.parts.screen.view = "Replay";
    return true;
  }

  private opened(): void {
    this.turnsSeen = this.parts.desk.file.replay.turns.length;
    this.playhead.look();
    // The event in hand is over in the client, so an edit to it alone would never show there.
    if (this.force) this.parts.retiming.chosenScope = "all";
    // It may have been deleted and brought back.
    if (this.current) this.catchUp(this.current);
    this.tidy();
  }

  /** Through this tab or another. */
  private changed(): void {
    const { replay } = this.parts.desk.file;
    const first = this.turnsSeen;
    this.turnsSeen = replay.turns.length;
    if (!this.current) return;
    this.current.tellTimings(replay.header);
    if (replay.turns.length <= first) return;
    this.playhead.grew(replay, first);
    void this.parts.verification.checkGrowth();
  }

  /** A client's page is reloaded with each save, and would leave an empty replay each time. */
  private tidy(): void {
    const { desk, library } = this.parts;
    for (const recording of this.recordings) {
      const { replayId, goesOn, info } = recording;
      if (goesOn || info.length > 0 || replayId === undefined || replayId === desk.file.id) continue;
      const hasHeir = this.recordings.some((one) => one.before === recording);
      if (!hasHeir && library.has(replayId)) void library.discardIfEmpty(replayId);
    }
  }
}
