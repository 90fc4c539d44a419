import { titleOf } from "../../engine/config/vocabulary.ts";
import type { ArcanaEvent, EventOf, EventType } from "../../engine/events/types.ts";
import { counted, describeEvent, formatNumber, formatPosition } from "../../engine/events/wording.ts";
import { whySuppressed, whyThisCluster, whyThisLow, whyThisRun } from "./explain-choices.ts";
import { whyThisCast, whyThisJoker } from "./explain-cast.ts";
import { whyThisPay, whyThisTotal } from "./explain-wins.ts";
import type { Explanation, Setting } from "./explanation.ts";

type Explainer<Event> = (event: Event, setting: Setting) => Explanation | string;

/** An event without an entry is explained by its wording. */
const EXPLAINERS: { readonly [Type in EventType]?: Explainer<EventOf<Type>> } = {
  RoundStarted: (e, { config }) =>
    `Round ${e.round} of seed ${e.seed} starts${e.force ? ", with a force" : ""}. The bet of ${formatNumber(e.betPerLine)} × ${config.lineBets} = ${formatNumber(e.bet)} leaves the balance.`,
  SpinStarted: (e) =>
    `${e.spin === 0 ? "The paid spin" : `${titleOf(e.mode)} spin ${e.spin}`} starts on an empty ${e.cols}×${e.rows} grid.`,
  ReelLanded: (e) => `Column ${e.col} lands. From the top: ${e.symbols.join(", ")}.`,
  TarotLanded: (e) => `${e.tarotType} lands, and fills all of column ${e.col}.`,
  FeatureTriggered: (e) =>
    `${titleOf(e.feature)} triggers: its tarot is on ${e.count} columns (${e.columns.join(", ")}), and two are enough.`,
  TriggerSuppressed: whySuppressed,
  TarotRemoved: (e) => `The tarot on column ${e.col} has triggered its feature, and leaves its cells empty.`,
  CellRevealed: (e) => `${formatPosition(e)}, freed by the tarot, reveals ${e.symbol}.`,
  WildsRolled: (e, { config, before }) => ({
    text: `The Fool rolls wilds for each of its columns. The cap of ${config.features.fool.wildCap} is spent from left to right.`,
    lines: e.rolled.map((rolled, at) => ({
      label: `column ${before.spin?.feature?.columns[at] ?? "?"}: ${rolled} rolled`,
      detail: `${e.granted[at]} granted`,
    })),
  }),
  LowChosen: whyThisLow,
  BondChosen: (e) => `The Lovers draw a tier, and from it ${e.symbol} as their bond.`,
  AnchorPlaced: (e) => `An anchor goes on ${formatPosition(e)}. There is one for each Lovers column.`,
  BoxFormed: (e) =>
    `The smallest box around the anchors spans columns ${e.minCol} to ${e.maxCol} and rows ${e.minRow} to ${e.maxRow}. The bond fills it.`,
  CellConverted: (e) =>
    `${titleOf(e.feature)} turns ${formatPosition(e)} from ${e.from} into ${e.to}${{ CUPS: ", a premium drawn with equal odds", LOVERS: ", the bond" }[e.feature as string] ?? ""}.`,
  MultiplierApplied: (e) => `${titleOf(e.source)} multiplies this spin's wins by ${e.factor}.`,
  ModeEntered: (e) =>
    `The paid spin is over, and ${counted(e.spins, `free ${titleOf(e.mode)} spin`)} start${e.multiplier === 1 ? "" : `, each paid ×${e.multiplier}`}.`,
  CoverPlaced: (e) => `A mystery cover goes on ${formatPosition(e)}, before the reels land.`,
  CoverRemoved: (e) => `A tarot stays whole, so it throws the cover off ${formatPosition(e)}.`,
  MysteryChosen: (e, { before }) =>
    `The mystery symbol is ${e.symbol}. ${before.spin?.covers.length ? `It goes to ${counted(before.spin.covers.length, "cover")}` : "There is no cover to flip"}.`,
  CoverFlipped: (e) => `The cover on ${formatPosition(e)} flips to ${e.to}, in place of the ${e.from} under it.`,
  ClusterFound: whyThisCluster,
  SlashesRolled: (e, { before }) =>
    `Death rolls ${counted(e.count, "slash", "slashes")}, for the first of ${counted(before.spin?.clusters.length ?? 0, "cluster")}.`,
  ClusterSlashed: whyThisRun,
  ReapAdded: (e) =>
    `Each slashed cell adds 1 to the reap bar, which is now ${e.reapBar}. ${e.threshold === null ? "The grid grows no more." : `The grid grows at ${e.threshold}.`}`,
  CellRefilled: (e) => `The empty ${formatPosition(e)} fills with ${e.symbol}, drawn by weight.`,
  GridExpanded: (e, { before }) =>
    `The reap bar is at ${before.reapBar}, which reaches its threshold, so the grid grows to ${e.cols}×${e.rows}. The bar ${e.reapBar === 0 ? "returns to 0" : "keeps its value"}.`,
  LineWon: whyThisPay,
  WaysWon: whyThisPay,
  SpellCast: whyThisCast,
  JokerTriggered: whyThisJoker,
  BonusActivated: (e) =>
    `The deck now has ${counted(e.count, `${e.tag} card`)}, which reaches ${e.threshold}. Casts that hold ${e.tag} gain ${e.bonusPercent}%.`,
  BonusDeactivated: (e) =>
    `The deck now has ${counted(e.count, `${e.tag} card`)}, under ${e.threshold}. Casts that hold ${e.tag} lose that ${e.bonusPercent}%.`,
  TagThresholdDiscovered: (e) => `For the first time, the deck has ${counted(e.threshold, `${e.tag} card`)}.`,
  SpellTypeDiscovered: (e) => `For the first time, a cast is a ${e.spellType}.`,
  TagPatternDiscovered: (e) => `For the first time, one cast holds all the tags of ${e.pattern}: ${e.tags.join(", ")}.`,
  SpinSettled: whyThisTotal,
  RoundEnded: (e) =>
    `The round ends. Its win of ${formatNumber(e.win)} brings the balance to ${formatNumber(e.balance)}.`,
};

/** What an event means, and where the rules made a choice or a sum, how. */
export function explain(event: ArcanaEvent, setting: Setting): Explanation {
  const explainer = EXPLAINERS[event.type] as Explainer<ArcanaEvent> | undefined;
  const explanation =
    explainer?.(event, setting) ?? `${describeEvent(event).replace(/^./u, (first) => first.toUpperCase())}.`;
  return typeof explanation === "string" ? { text: explanation } : explanation;
}
