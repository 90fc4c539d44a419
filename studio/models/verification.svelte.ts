import { verifyTurn, type Mismatch } from "../../engine/log/verify.ts";
import { Table } from "../../engine/rules/table.ts";
import type { Replay } from "../playback/replay.ts";
import type { Work } from "../playback/sliced.ts";
import type { Notices } from "./notices.svelte.ts";
import { Task } from "./task.svelte.ts";

/** Whether the open replay matches this engine. Rounds played here do, so it is checked only when it opens. */
export class Verification {
  readonly task: Task;
  mismatch: Mismatch | undefined = $state.raw();

  constructor(notices: Notices) {
    this.task = new Task((error) => notices.fail(error));
  }

  check(replay: Replay): void {
    this.mismatch = undefined;
    this.task.run(firstMismatch(replay), (mismatch) => (this.mismatch = mismatch));
  }
}

function* firstMismatch(replay: Replay): Work<Mismatch | undefined> {
  const table = new Table(replay.header.config, replay.header.start);
  for (const turn of replay.eachTurn()) {
    const mismatch = verifyTurn(table, turn);
    if (mismatch) return mismatch;
    yield table.position / replay.length;
  }
  return undefined;
}
