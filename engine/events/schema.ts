import { z } from "zod";
import { FEATURES, LIMITS, MAX_COLS, MAX_ROWS, MODES } from "../config/vocabulary.ts";
import { WAND_FIELDS } from "../wand/event-fields.ts";
import { forceSchema } from "./force.ts";

/** Marks a field that holds one of the config's symbols, for patterns and the log reader to check. */
export const symbolSchema = z.string().max(LIMITS.nameLength);

const symbol = symbolSchema;
const count = z.int().min(0);
const positive = z.int().min(1);
const credits = z.int().min(0);
const col = count.max(MAX_COLS - 1);
const row = count.max(MAX_ROWS - 1);
const cols = positive.max(MAX_COLS);
const rows = positive.max(MAX_ROWS);
const columns = z.array(col).min(1).max(MAX_COLS);
const perColumn = z.array(count).max(MAX_COLS);
const cells = z
  .array(z.strictObject({ col, row }))
  .min(1)
  .max(MAX_COLS * MAX_ROWS);
const feature = z.enum(FEATURES);
const mode = z.enum(MODES);

type Strict<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;
type Head<Type extends string> = { seq: z.ZodInt; type: z.ZodLiteral<Type> };

/** An event that records a user's command. Nothing in the log causes it. */
function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): Strict<Head<Type> & Fields> {
  return z.strictObject({ seq: positive, type: z.literal(type), ...fields });
}

function event<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): Strict<Head<Type> & { cause: z.ZodInt } & Fields> {
  return command(type, { cause: positive, ...fields });
}

/** Every event. The order of its fields here is their order in a log. */
export const eventSchema = z.discriminatedUnion("type", [
  command("CreditsAdded", { amount: positive }),
  command("RoundStarted", {
    seed: count.max(LIMITS.seed),
    round: positive,
    betPerLine: positive,
    bet: credits,
    force: forceSchema.optional(),
  }),
  event("SpinStarted", { spin: count, mode, cols, rows }),
  event("ReelLanded", { col, symbols: z.array(symbol).min(1).max(MAX_ROWS) }),
  event("TarotLanded", { col, tarotType: symbol }),
  event("FeatureTriggered", { feature, count, columns }),
  event("TriggerSuppressed", { feature, columns, reason: z.enum(["priority", "isolation"]) }),
  event("TarotRemoved", { col }),
  event("CellRevealed", { col, row, symbol }),
  event("WildsRolled", { rolled: perColumn, granted: perColumn }),
  event("LowChosen", { symbol: symbol.nullable(), found: count, limit: count }),
  event("BondChosen", { symbol }),
  event("AnchorPlaced", { col, row }),
  event("BoxFormed", { minCol: col, maxCol: col, minRow: row, maxRow: row }),
  event("CellConverted", { col, row, from: symbol, to: symbol, feature }),
  event("MultiplierApplied", { source: feature, factor: positive }),
  event("ModeEntered", { mode, spins: count, multiplier: positive }),
  event("CoverPlaced", { col, row }),
  event("CoverRemoved", { col, row }),
  event("MysteryChosen", { symbol }),
  event("CoverFlipped", { col, row, from: symbol, to: symbol }),
  event("ClusterFound", { symbol, cells }),
  event("SlashesRolled", { count }),
  event("ClusterSlashed", { symbol, direction: z.enum(["horizontal", "vertical", "diagonal"]), cells }),
  event("ReapAdded", { amount: count, reapBar: count, threshold: positive.nullable() }),
  event("CellRefilled", { col, row, symbol }),
  event("GridExpanded", { cols, rows, reapBar: count }),
  event("LineWon", { line: count, symbol, count, cells, payout: credits }),
  event("WaysWon", { symbol, count, ways: count, cells, payout: credits }),
  event("SpinSettled", { baseWin: credits, multiplier: positive, win: credits }),
  event("ModeExited", { mode, win: credits }),
  event("RoundEnded", { win: credits, balance: credits }),
  command("CardAdded", WAND_FIELDS.CardAdded),
  command("CardRemoved", WAND_FIELDS.CardRemoved),
  command("JokerAdded", WAND_FIELDS.JokerAdded),
  command("JokerRemoved", WAND_FIELDS.JokerRemoved),
  event("BonusActivated", WAND_FIELDS.BonusActivated),
  event("BonusDeactivated", WAND_FIELDS.BonusDeactivated),
  event("SpellCast", WAND_FIELDS.SpellCast),
  event("JokerTriggered", WAND_FIELDS.JokerTriggered),
  event("TagThresholdDiscovered", WAND_FIELDS.TagThresholdDiscovered),
  event("SpellTypeDiscovered", WAND_FIELDS.SpellTypeDiscovered),
  event("TagPatternDiscovered", WAND_FIELDS.TagPatternDiscovered),
]);
