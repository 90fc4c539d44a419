import { counted, formatNumber, ofType } from "../../../engine/events/index.ts";
import type { AnyLog } from "../../../engine/log/index.ts";
import { twistInWords, type Twist } from "../../debugger/what-if.ts";
import { Replay } from "../../playback/replay.ts";
import type { Comparison } from "./comparison.svelte.ts";
import type { Desk } from "../replays/desk.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";

interface Parts {
  readonly comparison: Comparison;
  readonly desk: Desk;
  readonly notices: Notices;
  readonly now: Now;
  readonly rules: Rules;
}

/** Forks the playhead's round into a new replay, and opens that where the twisted spin is settled. */
export async function fork({ comparison, desk, notices, now, rules }: Parts, twist: Twist): Promise<void> {
  const { file } = desk;
  const original = desk.replay.cut(now.turnIndex);
  const parent = { id: file.id, title: file.name.slice(0, 200), seq: now.turn[0]!.seq };
  const { header, events, dropped } = await rules.fork(original, twist);
  const { spin } = "draw" in twist ? twist.draw : twist.grid;
  const what = twistInWords(twist);
  const replay = Replay.of({ header: { ...header, title: `What if: ${what} in spin ${spin}`, parent }, events });

  const settled = ofType(events, "SpinSettled")[spin]!;
  const spinWas = ofType(original.events, "SpinSettled")[spin]!.win;
  const roundWin = (log: Pick<AnyLog, "events">): string => formatNumber(ofType(log.events, "RoundEnded")[0]!.win);
  await desk.add(replay, "Fork", settled.seq);
  const { id } = desk.file;
  const compare = async (): Promise<void> => {
    if (id === desk.file.id || (await desk.openById(id, settled.seq))) comparison.withParent();
    else await desk.warnOfLoss(id, "That fork");
  };
  notices.info(
    `With ${what}, this spin pays ${formatNumber(settled.win)} (was ${formatNumber(spinWas)}), and the round ${roundWin({ events })} (was ${roundWin(original)}).`,
    { label: "Compare", run: compare },
  );
  if (dropped.length === 0) return;
  const lost = `This fork drops ${counted(dropped.length, "earlier pick")} that it can no longer play: ${dropped.join(" ")}`;
  notices.warn(lost, undefined, () => desk.file.id === id);
}
