import { castDraft, freeze, produce, type Draft } from "immer";
import { BASE_MODE } from "../declare/manifest.ts";
import type { Kept } from "../declare/operations.ts";
import { spreadHeights } from "../declare/position.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { applyWandEvent, copyWandState, EMPTY_WAND } from "../wand/state.ts";
import { StateStage } from "./stage.ts";
import { clearedTable, type State } from "./state.ts";

/** The state after one more event. */
export function evolve(state: State, event: AnyEvent, vocabulary: Vocabulary): State {
  return produce(state, (draft) => applyEvent(draft, event, vocabulary));
}

/** The state after many, without making the states between. */
export function evolveAll(state: State, events: Iterable<AnyEvent>, vocabulary: Vocabulary): State {
  return produce(state, (draft) => {
    for (const event of events) applyEvent(draft, event, vocabulary);
  });
}

/** The same on a plain copy, which is far quicker over many events, but shares nothing with `state`. */
export function skipOver(state: State, events: Iterable<AnyEvent>, vocabulary: Vocabulary): State {
  const copy = castDraft(structuredClone(state));
  for (const event of events) applyEvent(copy, event, vocabulary);
  return freeze(copy, true);
}

/**
 * Applies an event's facts, and decides nothing. The log reader has refused an event that is out of its place.
 * Bulk paths call it on a plain object, without Immer.
 */
export function applyEvent(state: Draft<State>, event: AnyEvent, vocabulary: Vocabulary): void {
  switch (event.type) {
    case "CreditsAdded":
      state.balance += event.amount;
      return;
    case "RoundStarted": {
      const { seed, round, betPerLine, bet } = event;
      Object.assign(state, clearedTable(vocabulary.size));
      state.round = { seed, round, betPerLine, bet, win: 0, ended: false };
      if (event.book !== undefined) state.round.book = event.book;
      state.balance -= bet;
      return;
    }
    case "SpinStarted":
      state.mode = event.mode;
      state.spin = { spin: event.spin, feature: null, wins: [], multiplier: 1, win: null };
      new StateStage(state).sweep(spreadHeights(event.cols, event.heights ?? event.rows));
      forget(state, "spin", vocabulary);
      if (!state.freeSpins) return;
      state.freeSpins.played++;
      state.freeSpins.left = Math.max(0, state.freeSpins.left - 1);
      return;
    case "FeatureTriggered":
      if (state.spin) state.spin.feature = { type: event.feature, count: event.count, columns: [...event.columns] };
      return;
    case "MultiplierApplied":
      state.spin!.multiplier *= event.factor;
      return;
    case "ModeEntered":
      state.mode = event.mode;
      state.freeSpins = { played: 0, left: event.spins, multiplier: event.multiplier };
      return;
    case "SpinSettled":
      state.spin!.win = event.win;
      state.round!.win += event.win;
      return;
    case "ModeExited":
      state.mode = BASE_MODE;
      state.freeSpins = null;
      for (const cell of state.grid.flat()) delete cell?.held;
      return forget(state, "mode", vocabulary);
    case "RoundEnded":
      state.round!.win = event.win;
      state.round!.ended = true;
      state.balance = event.balance;
      return;
    case "CardAdded":
    case "CardRemoved":
    case "JokerAdded":
    case "JokerRemoved":
    case "BonusActivated":
    case "BonusDeactivated":
    case "SpellCast":
    case "JokerTriggered":
    case "TagThresholdDiscovered":
    case "SpellTypeDiscovered":
    case "TagPatternDiscovered":
      return applyWandEvent((state.wand ??= copyWandState(EMPTY_WAND)), event);
    default:
      return vocabulary.kindOf(event).perform(event, new StateStage(state));
  }
}

function forget({ marks, meters, values }: Draft<State>, lasts: Kept["lasts"], { kept }: Vocabulary): void {
  for (const table of [marks, meters, values]) {
    for (const name in table) if (kept.get(name)!.lasts === lasts) delete table[name];
  }
}
