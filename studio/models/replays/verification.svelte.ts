import { InputError } from "../../../engine/input/index.ts";
import { versionWarning, type Mismatch } from "../../../engine/log/index.ts";
import type { Replay } from "../../playback/replay.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import { Task } from "../task.svelte.ts";

interface Parts {
  readonly games: Games;
  readonly notices: Notices;
  readonly now: Now;
  readonly rules: Rules;
}

const LEFT_ALONE = "These rules got stuck in a round, so they are not run unasked.";

/** Whether the open replay matches today's rules. Rounds played here do, so it is checked when it opens or they change. */
export class Verification {
  readonly task: Task;
  mismatch: Mismatch | undefined = $state.raw();
  /** Why there is no verdict, though the rules are at hand. */
  unchecked: string | undefined = $state();

  /** What the verdict is about, or is going to be. */
  private subject: Replay | undefined;
  private readonly growth: Task;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    const fail = (error: unknown): void => {
      this.unchecked = error instanceof InputError ? error.message : "The check failed.";
      parts.notices.fail(error);
    };
    this.task = new Task(fail);
    this.growth = new Task(fail);
  }

  /** Where the open replay is of another version of its game. */
  get warning(): string | undefined {
    const { games, now } = this.parts;
    return games.current && versionWarning(now.replay.header, games.current);
  }

  /** Unless the user `asked`, it leaves alone rules that have got stuck. */
  check(replay: Replay, asked = false): void {
    const { games, rules } = this.parts;
    const game = games.of(replay.header);
    this.task.cancel();
    this.growth.cancel();
    this.subject = replay;
    this.mismatch = this.unchecked = undefined;
    if (!game || replay.length === 0) return;
    if (!asked && rules.mayHang(game)) return void (this.unchecked = LEFT_ALONE);
    this.task.start(
      (job) => rules.verify(replay, job),
      (mismatch) => (this.mismatch = mismatch),
    );
  }

  /** For a replay that gets its rounds from outside: checks those that are new, and shows no progress. */
  async checkGrowth(): Promise<void> {
    const { games, now, rules } = this.parts;
    while (this.task.progress !== undefined) await this.task.ended;
    const [{ subject }, { replay }, game] = [this, now, games.current];
    if (!subject || !game || subject.length >= replay.length || this.growth.progress !== undefined) return;
    if (this.mismatch || this.unchecked) return;
    if (rules.mayHang(game)) return void (this.unchecked = LEFT_ALONE);
    this.subject = replay;
    this.growth.start(
      (job) => rules.verify(replay, job, Math.max(0, subject.chunks.length - 1)),
      (mismatch) => {
        this.mismatch = mismatch;
        void this.checkGrowth();
      },
    );
  }

  /** For what must know: resolves once the open replay's check is over, even one that was left alone. */
  async settle(): Promise<void> {
    if (this.unchecked === LEFT_ALONE) this.check(this.parts.now.replay, true);
    while (this.task.progress !== undefined) await this.task.ended;
  }
}
