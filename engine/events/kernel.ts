// The events that every game has. The reducer knows them by name.
import { flourish, sound, step } from "../declare/cue.ts";
import { event } from "../declare/event.ts";
import { field, type Field } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import { BASE_MODE } from "../declare/manifest.ts";
import { land } from "../declare/operations.ts";
import { formatPosition, formatSize, sizeOf, spreadHeights } from "../declare/position.ts";
import { forceFieldOf } from "./force.ts";
import { counted, formatNumber, nameOfRound, spinOf } from "./wording.ts";

const count = field.whole();
const credits = field.whole();
const positive = field.whole({ min: 1 });
const side = field.whole({ min: 1, max: LIMITS.side });
const mode: Field<string> = { kind: "mode" };

export const CreditsAdded = event("CreditsAdded", {
  fields: { amount: positive },
  words: ({ amount }) => `${counted(amount, "credit")} added`,
  cues: [step("credits", "caption", "Meters", 400, { easing: "out" })],
});

export const RoundStarted = event("RoundStarted", {
  fields: {
    seed: field.whole({ max: LIMITS.seed }),
    round: positive,
    betPerLine: positive,
    // All that the round costs, also where it is bought.
    bet: credits,
    buy: field.optional(field.flag()),
    force: field.optional(forceFieldOf()),
    // The id of the book, where the round was imported from Stake Engine and no rules played it.
    book: field.optional(count),
  },
  words: (e) => `${nameOfRound(e)}, ${e.buy ? "bought for" : "bet"} ${formatNumber(e.bet)}${e.force ? ", forced" : ""}`,
  cues: [step("clear", "clear", "Reels", 150, { easing: "in" }), sound("spin", 0, "stock:whoosh")],
});

const SpinStarted = event("SpinStarted", {
  // `heights` is there only where the columns differ, and `rows` is then the tallest.
  fields: {
    spin: count,
    mode,
    cols: side,
    rows: side,
    heights: field.optional(field.list(side, { max: LIMITS.side })),
  },
  words(e, game) {
    const size = formatSize(sizeOf(spreadHeights(e.cols, e.heights ?? e.rows)));
    return `${e.mode === BASE_MODE ? "paid spin" : `${spinOf(game.titleOf(e.mode))} ${e.spin}`} on ${size}`;
  },
  cues: [
    step("paid spin", "caption", "Reels", 50, { when: "spin=0" }),
    step("free spin", "clear", "Reels", 250, { when: "spin>0", easing: "in" }),
  ],
});

export const ReelLanded = event("ReelLanded", {
  // `stop` is there only where the symbols are a strip's, from that place on.
  fields: {
    col: field.col(),
    symbols: field.list(field.symbol(), { min: 1, max: LIMITS.side }),
    stop: field.optional(count),
  },
  does: [land({ col: "col" }, "symbols")],
  words: (e) => `col ${e.col}${e.stop === undefined ? "" : `, stop ${e.stop}`}: ${e.symbols.join(" ")}`,
  cues: [
    step("reel", "drop", "Reels", 150),
    flourish("settle", "settle", 150, 100),
    sound("reel stop", 150, "stock:thud"),
  ],
});

export const FeatureTriggered = event("FeatureTriggered", {
  // `cells` is there only where cells triggered it, and not whole columns. They are then its own.
  fields: {
    feature: field.feature(),
    count,
    columns: field.list(field.col(), { max: LIMITS.side }),
    cells: field.optional(field.cells()),
  },
  cells: { col: "columns" },
  words({ feature, columns, cells }, game) {
    if (columns.length === 0) return game.titleOf(feature);
    return `${game.titleOf(feature)}, from ${cells?.map(formatPosition).join(" ") ?? `cols ${columns.join(", ")}`}`;
  },
  cues: [step("trigger", "glow", "Feature", 800), sound("trigger", 0, "stock:swell")],
});

export const MultiplierApplied = event("MultiplierApplied", {
  fields: { source: field.optional(field.feature()), factor: positive },
  words: (e, game) => `×${e.factor}${e.source === undefined ? "" : ` from ${game.titleOf(e.source)}`}`,
  cues: [step("multiplier", "multiplier", "Meters", 500, { easing: "in-out" })],
});

export const ModeEntered = event("ModeEntered", {
  fields: { mode, spins: count, multiplier: positive },
  words: (e, game) =>
    `${counted(e.spins, spinOf(game.titleOf(e.mode)))}${e.multiplier === 1 ? "" : ` at ×${e.multiplier}`}`,
  cues: [step("mode starts", "mode-enter", "Feature", 1200), sound("mode", 0, "stock:fanfare")],
});

const SpinSettled = event("SpinSettled", {
  fields: { baseWin: credits, multiplier: positive, win: credits },
  words({ baseWin, win }) {
    if (win === 0) return "no win";
    return `wins ${formatNumber(win)}${win === baseWin ? "" : `, from ${formatNumber(baseWin)}`}`;
  },
  cues: [
    step("no win", "caption", "Wins", 50, { when: "win=0" }),
    step("count up", "count-up", "Wins", 600, { when: "win>0", easing: "out" }),
  ],
});

export const ModeExited = event("ModeExited", {
  fields: { mode, win: credits },
  words: (e, game) => `${spinOf(game.titleOf(e.mode))}s won ${formatNumber(e.win)}`,
  cues: [step("mode ends", "mode-exit", "Feature", 1200)],
});

export const RoundEnded = event("RoundEnded", {
  fields: { win: credits, balance: credits },
  words: (e) => `won ${formatNumber(e.win)}, balance ${formatNumber(e.balance)}`,
  cues: [step("round ends", "caption", "Meters", 50)],
});

/** In lists, such as a cue sheet, a game's own events stand between these two. */
export const OPENING_EVENTS = [CreditsAdded, RoundStarted, SpinStarted, ReelLanded, FeatureTriggered] as const;
export const CLOSING_EVENTS = [MultiplierApplied, ModeEntered, SpinSettled, ModeExited, RoundEnded] as const;
