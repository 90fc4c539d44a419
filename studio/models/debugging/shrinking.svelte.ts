import { counted, formatNumber } from "../../../engine/events/index.ts";
import { sameJson } from "../../../engine/input/index.ts";
import type { AnyLog } from "../../../engine/log/index.ts";
import { matchesIn, type Pattern } from "../../../engine/pattern/index.ts";
import { Replay } from "../../playback/replay.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Inspection } from "./inspection.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";
import { Task } from "../task.svelte.ts";

interface Parts {
  readonly desk: Desk;
  readonly inspection: Inspection;
  readonly notices: Notices;
  readonly now: Now;
  readonly rules: Rules;
}

/** Shrinks the playhead's round around a pattern, into a fork of its own. */
export class Shrinking {
  readonly task: Task;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.task = new Task((error) => parts.notices.fail(error));
  }

  /** Why the playhead's round cannot be shrunk around this, if it cannot. */
  obstacleTo(pattern: Pattern): string | undefined {
    const { turn } = this.parts.now;
    const matches = turn[0]?.type === "RoundStarted" && matchesIn(pattern, turn).length > 0;
    return matches ? undefined : "Move the playhead into a round in which this matches.";
  }

  start(pattern: Pattern): void {
    const { desk, inspection, notices, now, rules } = this.parts;
    const round = desk.replay.cut(now.turnIndex);
    const parent = { id: desk.file.id, title: desk.file.name.slice(0, 200), seq: now.turn[0]!.seq };
    const open = async ({ header, events }: AnyLog): Promise<void> => {
      if (sameJson(events, round.events))
        return notices.info("This round is as plain as it can be while that matches.");
      const title = `Shrunk around ${pattern.text.trim()}`.slice(0, 200);
      const replay = desk.withSheetInUse(Replay.of({ header: { ...header, title, parent }, events }));
      // The match is to be seen among what is left.
      inspection.filter = "";
      await desk.add(replay, "Shrunk", matchesIn(pattern, events)[0]!.seq);
      notices.info(`Shrunk from ${formatNumber(round.events.length)} to ${counted(events.length, "event")}.`);
    };
    this.task.start(
      (job) => rules.shrink(round, pattern, job),
      (shrunk) => void notices.attempt(() => open(shrunk)),
    );
  }
}
