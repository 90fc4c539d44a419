import { castDraft } from "immer";
import type { ArcanaEvent, EventType } from "../events/types.ts";
import { counted, describeEvent, formatNumber } from "../events/wording.ts";
import { formatJson } from "../input/format-json.ts";
import type { LogHeader } from "../log/header.ts";
import type { LogStream } from "../log/read.ts";
import { EVENT_TYPES } from "../pattern/fields.ts";
import { applyEvent } from "../state/evolve.ts";
import { formatGrid } from "../state/grid-text.ts";
import { initialState, type GameState } from "../state/state.ts";
import { checkPosition, openLog, warnIfCutOff } from "./input.ts";
import { print } from "./output.ts";
import { eventInWords, indented, linesOf } from "./terminal.ts";

interface ShowFlags {
  readonly at?: number;
  readonly json?: boolean;
}

const SEQ_WIDTH = 6;
const TYPE_WIDTH = Math.max(...EVENT_TYPES.map((type) => type.length));
const MARGIN = SEQ_WIDTH + 2;
/** The first of these in a spin finds the grid as it is paid. */
const PAYING: readonly EventType[] = ["MultiplierApplied", "LineWon", "WaysWon", "SpinSettled"];

export async function run(file: string, { at, json }: ShowFlags): Promise<void> {
  const log = await openLog(file);
  if (at === undefined && !json) {
    await print(transcript(log));
    return warnIfCutOff(file, log);
  }
  const { state, event, length } = await seek(log, at);
  warnIfCutOff(file, log);
  checkPosition(file, at, length);
  await print(json ? formatJson({ seq: event?.seq ?? 0, ...state }) : linesOf(stateLines(state, event)));
}

/** It reads to the end, so that a fault after the position is not passed over. */
async function seek(log: LogStream, at = Infinity): Promise<{ state: GameState; event?: ArcanaEvent; length: number }> {
  const state = castDraft(initialState(log.header.start));
  let event: ArcanaEvent | undefined;
  let length = 0;
  for await (const turn of log.turns) {
    for (const next of turn) if (next.seq <= at) applyEvent(state, (event = next));
    length += turn.length;
  }
  return { state, event, length };
}

function stateLines({ round, spin, mode, balance, reapBar, grid }: GameState, event?: ArcanaEvent): string[] {
  const facts = [
    round && `round ${round.round} of seed ${round.seed}`,
    spin && `spin ${spin.spin}`,
    `mode ${mode}`,
    mode === "FEATURE_DEATH" && `reap bar ${reapBar}`,
    round && `won ${formatNumber(round.win)}`,
    `balance ${formatNumber(balance)}`,
  ];
  const position = event ? `${event.seq}  ${eventInWords(event)}` : "0  the start";
  return [position, facts.filter(Boolean).join(", "), "", ...formatGrid(grid)];
}

async function* transcript({ header, turns }: LogStream): AsyncGenerator<string> {
  const state = castDraft(initialState(header.start));
  const notes = notesBySeq(header);
  let shown = "";
  let previous: EventType | undefined;
  yield linesOf(headerLines(header));

  for await (const turn of turns) {
    const lines = [""];
    for (const event of turn) {
      const landed = hasLanded(previous) && !hasLanded(event.type);
      const grid = landed || PAYING.includes(event.type) ? formatGrid(state.grid) : [];
      if (grid.length > 0 && grid.join() !== shown) {
        lines.push("", ...indented(grid, MARGIN), "");
        shown = grid.join();
      }
      if (event.type === "SpinStarted") shown = "";
      applyEvent(state, event);
      previous = event.type;
      lines.push(`${String(event.seq).padStart(SEQ_WIDTH)}  ${event.type.padEnd(TYPE_WIDTH)}  ${describeEvent(event)}`);
      for (const line of notes.get(event.seq) ?? []) lines.push(`${" ".repeat(MARGIN)}note: ${line}`);
    }
    yield linesOf(lines);
  }
}

function hasLanded(type: EventType | undefined): boolean {
  return type === "ReelLanded" || type === "TarotLanded" || type === "CoverRemoved";
}

function notesBySeq({ notes = [] }: LogHeader): Map<number, string[]> {
  const bySeq = new Map<number, string[]>();
  for (const { seq, text } of notes)
    bySeq
      .set(seq, bySeq.get(seq) ?? [])
      .get(seq)!
      .push(...text.split(/\r?\n/));
  return bySeq;
}

function headerLines({ title, config, start, engine }: LogHeader): string[] {
  const held = { deck: start.wand?.deck ?? [], jokers: start.wand?.jokers ?? [] };
  return [
    ...(title ? [title] : []),
    `Config "${config.name}", paying ${config.paySystem}; ${counted(start.balance, "credit")} to start; engine ${engine}`,
    ...Object.entries(held).flatMap(([name, ids]) => (ids.length > 0 ? [`The wand's ${name}: ${ids.join(", ")}`] : [])),
  ];
}
