import { InputError } from "../../engine/input/index.ts";
import { versionWarning, type Mismatch } from "../../engine/log/index.ts";
import type { Replay } from "../playback/replay.ts";
import type { Games } from "./games.svelte.ts";
import type { Notices } from "./notices.svelte.ts";
import type { Now } from "./now.svelte.ts";
import type { Rules } from "./rules.svelte.ts";
import { Task } from "./task.svelte.ts";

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

  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.task = new Task((error) => {
      this.unchecked = error instanceof InputError ? error.message : "The check failed.";
      parts.notices.fail(error);
    });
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
    this.mismatch = this.unchecked = undefined;
    if (!game || replay.length === 0) return;
    if (!asked && rules.mayHang(game)) return void (this.unchecked = LEFT_ALONE);
    this.task.start(
      (job) => rules.verify(replay, job),
      (mismatch) => (this.mismatch = mismatch),
    );
  }

  /** For what must know: resolves once the open replay's check is over, even one that was left alone. */
  async settle(): Promise<void> {
    if (this.unchecked === LEFT_ALONE) this.check(this.parts.now.replay, true);
    while (this.task.progress !== undefined) await this.task.ended;
  }
}
