import { castDraft } from "immer";
import type { AnyEvent } from "../../events/types.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { counted, formatNumber, nameOfRound } from "../../events/wording.ts";
import { formatJson } from "../../input/format-json.ts";
import { findGame, vocabularyOf } from "../../log/games.ts";
import type { AnyHeader } from "../../log/header.ts";
import type { LogStream } from "../../log/read.ts";
import { shownStateOf } from "../../log/state-at.ts";
import { applyEvent } from "../../state/evolve.ts";
import { formatGrid, formatKept } from "../../state/grid-text.ts";
import { isLanding, isPaying } from "../../state/phases.ts";
import { initialState, type State } from "../../state/state.ts";
import type { BooksFlags, ProjectFlags } from "../flags.ts";
import { print } from "../io/output.ts";
import { eventInWords, indented, linesOf } from "../io/terminal.ts";
import { loadWording } from "../load/game.ts";
import { checkPosition, openLog, warnIfCutOff } from "../load/log.ts";

interface ShowFlags extends ProjectFlags, BooksFlags {
  readonly at?: number;
  readonly json?: boolean;
}

const SEQ_WIDTH = 6;
const MARGIN = SEQ_WIDTH + 2;

export async function run(file: string, { at, json, ...flags }: ShowFlags): Promise<void> {
  const log = await openLog(file, flags);
  const { header } = log;
  const vocabulary = vocabularyOf(header, (await loadWording(flags, header)).game);
  if (at === undefined && !json) {
    await print(transcript(log, vocabulary));
    return warnIfCutOff(file, log);
  }
  const { state, event, length } = await seek(log, vocabulary, at);
  warnIfCutOff(file, log);
  checkPosition(file, at, length);
  if (json) return print(formatJson({ seq: event?.seq ?? 0, ...shownStateOf(header, state) }));
  await print(linesOf(stateLines(header, vocabulary, state, event)));
}

/** It reads to the end, so that a fault after the position is not passed over. */
async function seek(
  log: LogStream,
  vocabulary: Vocabulary,
  at = Infinity,
): Promise<{ state: State; event?: AnyEvent; length: number }> {
  const state = castDraft(initialState(log.header.start, vocabulary));
  let event: AnyEvent | undefined;
  let length = 0;
  for await (const turn of log.turns) {
    for (const next of turn) if (next.seq <= at) applyEvent(state, (event = next), vocabulary);
    length += turn.length;
  }
  return { state, event, length };
}

function stateLines(header: AnyHeader, vocabulary: Vocabulary, state: State, event?: AnyEvent): string[] {
  const { round, spin, mode, balance } = state;
  const facts = [
    round && nameOfRound(round),
    spin && `spin ${spin.spin}`,
    `mode ${mode}`,
    ...(findGame(header)?.shownFacts?.(state) ?? formatKept(state, vocabulary)),
    round && `won ${formatNumber(round.win)}`,
    `balance ${formatNumber(balance)}`,
  ];
  const position = event ? `${event.seq}  ${eventInWords(event, vocabulary)}` : "0  the start";
  return [position, facts.filter(Boolean).join(", "), "", ...formatGrid(state, vocabulary)];
}

async function* transcript({ header, turns }: LogStream, vocabulary: Vocabulary): AsyncGenerator<string> {
  const state = castDraft(initialState(header.start, vocabulary));
  const notes = notesBySeq(header);
  const typeWidth = Math.max(...vocabulary.types.map(({ length }) => length));
  const picture = (): string[] => {
    const kept = findGame(header)?.shownFacts ? [] : formatKept(state, vocabulary);
    return [...formatGrid(state, vocabulary), ...(kept.length > 0 ? [kept.join(", ")] : [])];
  };
  let shown = "";
  let wasLanding = false;
  yield linesOf(headerLines(header));

  for await (const turn of turns) {
    const lines = [""];
    for (const event of turn) {
      const landing = isLanding(event, vocabulary);
      const grid = (wasLanding && !landing) || isPaying(event, vocabulary) ? picture() : [];
      if (grid.length > 0 && grid.join() !== shown) {
        lines.push("", ...indented(grid, MARGIN), "");
        shown = grid.join();
      }
      if (event.type === "SpinStarted") shown = "";
      applyEvent(state, event, vocabulary);
      wasLanding = landing;
      lines.push(
        `${String(event.seq).padStart(SEQ_WIDTH)}  ${event.type.padEnd(typeWidth)}  ${vocabulary.describe(event)}`,
      );
      for (const line of notes.get(event.seq) ?? []) lines.push(`${" ".repeat(MARGIN)}note: ${line}`);
    }
    yield linesOf(lines);
  }
}

function notesBySeq({ notes = [] }: AnyHeader): Map<number, string[]> {
  const bySeq = new Map<number, string[]>();
  for (const { seq, text } of notes)
    bySeq
      .set(seq, bySeq.get(seq) ?? [])
      .get(seq)!
      .push(...text.split(/\r?\n/));
  return bySeq;
}

function headerLines({ title, manifest, config, start, engine }: AnyHeader): string[] {
  const paying = "paySystem" in config && typeof config.paySystem === "string" ? `, paying ${config.paySystem}` : "";
  const held = { deck: start.wand?.deck ?? [], jokers: start.wand?.jokers ?? [] };
  return [
    ...(title ? [title] : []),
    ...(manifest ? [`Game ${manifest.id}, version ${manifest.version}`] : []),
    `Config "${config.name}"${paying}; ${counted(start.balance, "credit")} to start; engine ${engine}`,
    ...Object.entries(held).flatMap(([name, ids]) => (ids.length > 0 ? [`The wand's ${name}: ${ids.join(", ")}`] : [])),
  ];
}
