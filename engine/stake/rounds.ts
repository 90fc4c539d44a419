import type { Manifest } from "../declare/manifest.ts";
import { EventKind } from "../events/kind.ts";
import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import { formatNumber } from "../events/wording.ts";
import { InputError, under } from "../input/errors.ts";
import { ENGINE, FORMAT } from "../log/format.ts";
import type { AnyHeader } from "../log/header.ts";
import { Follower } from "../log/possible.ts";
import { BET, PAYOUT_STEP, payoutOf, type Book, type Row } from "./book.ts";
import type { Effect } from "./effects.ts";
import type { Finding } from "./finding.ts";
import type { Source } from "./folder.ts";
import { loggedEventsOf } from "./published.ts";
import { Survey } from "./survey.ts";
import { translate, type Place, type Translated } from "./translate.ts";

export interface ReadOptions {
  /** Whether each reel has a symbol above and below that players do not see. */
  readonly padding: boolean;
  readonly effects: readonly Effect[];
}

export interface Round extends Translated {
  /** In hundredths of a bet. */
  readonly payout: number;
}

/** How one file's books become rounds. */
export interface Rounds {
  /** Every book of the file is shown to this before a header is asked for. */
  learn(book: Book): void;
  /** With no credits to start. */
  header(): AnyHeader;
  roundOf(book: Book, row: Row | undefined, place: Place): Round;
  /** For Stake's own books. */
  readonly survey?: Survey;
}

export function roundsOf(source: Source, options: ReadOptions): Rounds {
  return source.header ? publishedRounds(source.header) : stakeRounds(source, options);
}

function stakeRounds({ title, mode, cost }: Source, options: ReadOptions): Rounds {
  const padding = options.padding ? 1 : 0;
  const survey = new Survey(options.effects, padding);
  const names = { symbols: [], features: [], modes: [] };
  const effects = new Map(
    options.effects.map((one) => [one.type, new EventKind({ ...one, fields: {} }, names, false)]),
  );
  const { wilds, caps, values } = survey;
  const dialect = { padding, effects, bet: Math.round(BET * cost), wilds, caps, values };
  return {
    survey,
    learn: (book) => survey.add(book),
    header: () => headerOf(survey.manifest(title), mode),
    roundOf(book, row, place) {
      const payout = payoutOf(book, row);
      const { events, findings } = translate(book, { ...dialect, grid: survey.grid ?? [1] }, place, payout);
      return { events, payout, findings: [...findings, ...payoutFindings(book, payout, row, events)] };
    },
  };
}

function headerOf(manifest: Manifest, name: string): AnyHeader {
  const config = { name, lineBets: BET, startBalance: 0, symbols: manifest.symbols.map(({ id }) => ({ id })) };
  return { format: FORMAT, version: 2, engine: ENGINE, manifest, config, start: { balance: 0 } };
}

function publishedRounds(given: AnyHeader): Rounds {
  const header = { ...given, start: { ...given.start, balance: 0 } };
  return {
    learn: () => undefined,
    header: () => header,
    roundOf(book, row, { seq, balance }) {
      const follower = new Follower({ ...header, start: { ...header.start, balance } });
      follower.position = seq - 1;
      const events = loggedEventsOf(book, seq, balance).map((value, at) =>
        under(["events", at], () => follower.read(value)),
      );
      const [first, last] = [events[0], events.at(-1)];
      if (first?.type !== "RoundStarted" || last?.type !== "RoundEnded") throw new InputError("is not a whole round.");
      const payout = book.payoutMultiplier;
      const won = (last.win * BET) / (first.betPerLine * header.config.lineBets);
      const text = `its round wins ${formatNumber(won)}, but its payoutMultiplier is ${formatNumber(payout)}.`;
      const findings = won === payout ? [] : [{ book: book.id, seq: last.seq, text }];
      return { events, payout, findings: [...findings, ...payoutFindings(book, payout, row, events)] };
    },
  };
}

/** They stand at the `finalWin`, or without one at the round's end. */
function payoutFindings({ id, events }: Book, payout: number, row: Row | undefined, round: Turn): Finding[] {
  const pays = `it pays ${formatNumber(payout)}`;
  const texts = [
    payout % PAYOUT_STEP !== 0 && `${pays}, which is no multiple of ${PAYOUT_STEP}.`,
    row && row.id !== id && `the table's row in its place is that of book ${row.id}.`,
    row?.id === id && row.payout !== payout && `${pays}, but the table says ${formatNumber(row.payout)}.`,
  ].filter((text) => typeof text === "string");
  if (texts.length === 0) return [];
  const isFinal = ({ type }: { readonly type: string }): boolean => type === "finalWin";
  const index = events.findLastIndex(isFinal);
  const { seq }: AnyEvent = round.findLast(isFinal) ?? round.at(-1)!;
  return texts.map((text) => ({ book: id, event: index < 0 ? undefined : { index, type: "finalWin" }, seq, text }));
}
