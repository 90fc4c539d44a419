import { BASE_MODE } from "../../declare/manifest.ts";
import { formatPosition, formatSize } from "../../declare/position.ts";
import type { KernelEvent, KnownEvent, LoggedWandEvent } from "../../events/types.ts";
import { counted, formatNumber, spinOf } from "../../events/wording.ts";
import { sizeOfGrid } from "../../state/state.ts";
import type { Explanation } from "../view.ts";
import type { AllFacts } from "./facts.ts";
import { whyThisCast, whyThisJoker } from "./wand.ts";
import { whyThisTotal } from "./wins.ts";

type Explainers = {
  readonly [Type in (KernelEvent | LoggedWandEvent)["type"]]?: (
    event: KnownEvent<Type>,
    facts: AllFacts,
  ) => Explanation | string;
};

/** For the events that no game declares. One without an entry is explained by its wording. */
export const KERNEL_EXPLAINERS: Explainers = {
  RoundStarted(e, { config }) {
    if (e.book !== undefined)
      return `Book ${e.book} starts, and costs ${formatNumber(e.bet)}. Amounts are hundredths of a bet.`;
    const bet = `${formatNumber(e.betPerLine)} × ${config.lineBets}`;
    const cost =
      e.buy && config.buy
        ? `It is bought for ${counted(config.buy.cost, "bet")}, so ${bet} × ${formatNumber(config.buy.cost)}`
        : `The bet of ${bet}`;
    return `Round ${e.round} of seed ${e.seed} starts${e.force ? ", with a force" : ""}. ${cost} = ${formatNumber(e.bet)} leaves the balance.`;
  },
  SpinStarted(e, { after, titleOf }) {
    const [held, size] = [after.grid.flat().filter(Boolean).length, formatSize(sizeOfGrid(after.grid))];
    const grid = held === 0 ? `an empty ${size} grid` : `a ${size} grid, with ${counted(held, "cell")} held`;
    return `${e.mode === BASE_MODE ? "The paid spin" : `${spinOf(titleOf(e.mode))} ${e.spin}`} starts on ${grid}.`;
  },
  ReelLanded(e, { before }) {
    const held = before.grid[e.col]!.flatMap((cell) => (cell?.held ? [formatPosition(cell)] : []));
    const stay = held.length === 0 ? "" : ` What is held stays: ${held.join(" ")}.`;
    return `Column ${e.col} lands. From the top: ${e.symbols.join(", ")}.${stay}`;
  },
  FeatureTriggered({ feature, cells, columns }, { titleOf }) {
    const from = cells?.length
      ? `${counted(cells.length, "cell")}: ${cells.map(formatPosition).join(" ")}`
      : `${counted(columns.length, "column")}: ${columns.join(", ")}`;
    return `${titleOf(feature)} triggers${columns.length === 0 ? "" : `, from ${from}`}.`;
  },
  MultiplierApplied: (e, { titleOf }) =>
    `${e.source === undefined ? "The game" : titleOf(e.source)} multiplies this spin's wins by ${e.factor}.`,
  ModeEntered: (e, { titleOf }) =>
    `${titleOf(e.mode)} starts, with ${counted(e.spins, "spin")} to play${e.multiplier === 1 ? "" : `, each paid ×${e.multiplier}`}.`,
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
