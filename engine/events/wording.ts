import { titleOf } from "../config/vocabulary.ts";
import type { Effect } from "../wand/arithmetic.ts";
import type { ArcanaEvent, ClusterSlashed, EventOf, EventType, Position } from "./types.ts";

const thousands = new Intl.NumberFormat("en-US");

export function formatNumber(value: number | bigint): string {
  return thousands.format(value);
}

/** "1 slash", "3 slashes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatPosition({ col, row }: Position): string {
  return `(${col},${row})`;
}

/** 130 percent as "×1.3". */
export function formatFactor(percent: number): string {
  return `×${formatNumber(percent / 100)}`;
}

/** "+15, ×1.3, +1 repeat". */
export function formatEffect({ flat, percent, repeats }: Effect): string {
  const parts = [
    flat > 0 && `+${formatNumber(flat)}`,
    percent !== 100 && formatFactor(percent),
    repeats > 0 && `+${counted(repeats, "repeat")}`,
  ];
  return parts.filter(Boolean).join(", ") || "no effect";
}

function slashPath({ direction, cells }: ClusterSlashed): string {
  const first = cells[0]!;
  if (direction === "horizontal") return `across row ${first.row}`;
  return direction === "vertical" ? `down col ${first.col}` : `diagonally from ${formatPosition(first)}`;
}

const WORDING: { readonly [Type in EventType]: (event: EventOf<Type>) => string } = {
  CreditsAdded: (e) => `${counted(e.amount, "credit")} added`,
  RoundStarted: (e) => `round ${e.round} of seed ${e.seed}, bet ${formatNumber(e.bet)}${e.force ? ", forced" : ""}`,
  SpinStarted: (e) => `${e.mode === "BASE" ? "paid spin" : `${titleOf(e.mode)} spin ${e.spin}`} on ${e.cols}×${e.rows}`,
  ReelLanded: (e) => `col ${e.col}: ${e.symbols.join(" ")}`,
  TarotLanded: (e) => `${e.tarotType} fills col ${e.col}`,
  FeatureTriggered: (e) => `${titleOf(e.feature)}, from cols ${e.columns.join(", ")}`,
  TriggerSuppressed: (e) =>
    `${titleOf(e.feature)} on cols ${e.columns.join(", ")} ${e.reason === "priority" ? "is outranked" : "can't trigger in a free spin"}`,
  TarotRemoved: (e) => `the tarot leaves col ${e.col}`,
  CellRevealed: (e) => `${formatPosition(e)} reveals ${e.symbol}`,
  WildsRolled: (e) => `wilds: ${e.rolled.join("+")} rolled, ${e.granted.join("+")} granted`,
  LowChosen: (e) =>
    e.symbol === null ? "no LOW to convert" : `${e.symbol}: ${e.found} found, up to ${e.limit} convert`,
  BondChosen: (e) => `the bond is ${e.symbol}`,
  AnchorPlaced: (e) => `anchor on ${formatPosition(e)}`,
  BoxFormed: (e) => `box from (${e.minCol},${e.minRow}) to (${e.maxCol},${e.maxRow})`,
  CellConverted: (e) => `${formatPosition(e)} ${e.from} → ${e.to}`,
  MultiplierApplied: (e) => `×${e.factor} from ${titleOf(e.source)}`,
  ModeEntered: (e) =>
    `${counted(e.spins, `${titleOf(e.mode)} spin`)}${e.multiplier === 1 ? "" : ` at ×${e.multiplier}`}`,
  CoverPlaced: (e) => `cover on ${formatPosition(e)}`,
  CoverRemoved: (e) => `the tarot throws the cover off ${formatPosition(e)}`,
  MysteryChosen: (e) => `the mystery is ${e.symbol}`,
  CoverFlipped: (e) => `${formatPosition(e)} ${e.from} → ${e.to}`,
  ClusterFound: (e) => `${e.cells.length} ${e.symbol} joined`,
  SlashesRolled: (e) => counted(e.count, "slash", "slashes"),
  ClusterSlashed: (e) => `${e.cells.length} ${e.symbol} ${slashPath(e)}`,
  ReapAdded: (e) => `+${e.amount}, ${e.threshold === null ? `${e.reapBar} in all` : `${e.reapBar} of ${e.threshold}`}`,
  CellRefilled: (e) => `${formatPosition(e)} fills with ${e.symbol}`,
  GridExpanded: (e) => `grows to ${e.cols}×${e.rows}`,
  LineWon: (e) => `${e.count} ${e.symbol} on line ${e.line}: ${formatNumber(e.payout)}`,
  WaysWon: (e) => `${e.count} ${e.symbol}, ${counted(e.ways, "way")}: ${formatNumber(e.payout)}`,
  SpinSettled: (e) =>
    e.win === 0
      ? "no win"
      : `wins ${formatNumber(e.win)}${e.win === e.baseWin ? "" : `, from ${formatNumber(e.baseWin)}`}`,
  ModeExited: (e) => `${titleOf(e.mode)} spins won ${formatNumber(e.win)}`,
  RoundEnded: (e) => `won ${formatNumber(e.win)}, balance ${formatNumber(e.balance)}`,
  CardAdded: (e) => `${e.card} joins the deck`,
  CardRemoved: (e) => `${e.card} leaves the deck`,
  JokerAdded: (e) => `${e.joker} joins the rack`,
  JokerRemoved: (e) => `${e.joker} leaves the rack`,
  BonusActivated: (e) => `${e.tag} x${e.threshold}: +${e.bonusPercent}% is on`,
  BonusDeactivated: (e) => `${e.tag} x${e.threshold}: +${e.bonusPercent}% is off`,
  SpellCast: (e) => `${e.spellType} of ${e.actions.map(({ id }) => id).join(", ")}`,
  JokerTriggered: (e) => `${formatEffect(e.effect)} from ${e.joker}: ${e.message}`,
  TagThresholdDiscovered: (e) => `${e.tag} x${e.threshold} discovered`,
  SpellTypeDiscovered: (e) => `${e.spellType} discovered`,
  TagPatternDiscovered: (e) => `${e.pattern} discovered: ${e.tags.join(" + ")}`,
};

/** An event in a few plain words, to stand beside its type. */
export function describeEvent(event: ArcanaEvent): string {
  return (WORDING[event.type] as (event: ArcanaEvent) => string)(event);
}
