import { field, type Feature } from "../../define/index.ts";
import {
  buyField,
  checkOf,
  checkPaylines,
  checkSettings,
  FieldError,
  LIMITS,
  maxWinField,
  nameField,
} from "../../define/raw.ts";
import {
  quote,
  ROLES,
  settingsFieldOf,
  under,
  type ConfigShape,
  type Draft,
  type Flat,
  type FormHints,
  type ValuesOf,
} from "../../define/raw.ts";
import { firstAward } from "../../kit/index.ts";

const PAY_SYSTEMS = ["lines", "ways", "clusters", "anywhere"] as const;

const MOST_STOPS = 10_000;
const MOST_PAYLINES = 1_000;

const multiplier = field.whole({ min: 1 });
const byCount = { min: 1, max: LIMITS.side ** 2 };

const symbol = field.object({
  id: nameField,
  role: field.optional(field.choice(ROLES)),
  payValues: field.optional(
    field.list(field.whole(), {
      ...byCount,
      about: "For 1, 2, 3… of it, in line bets. A scatter's are in whole bets.",
    }),
  ),
  winMultiplier: field.optional({ ...multiplier, about: "For the wild: on a line that it helps to complete." }),
});

const strips = field.list(field.list(field.symbol(), { min: 1, max: MOST_STOPS }), {
  min: 1,
  max: LIMITS.side,
  about: "A list of symbols for each column.",
});

const FIELDS = {
  game: field.choice(["reels"], { about: "A config that has this key is whole." }),
  name: nameField,
  rows: field.whole({ min: 1, max: LIMITS.side }),
  lineBets: field.whole({ min: 1, about: "A round costs this many times the bet per line." }),
  startBalance: field.whole({ default: 10_000 }),
  paySystem: field.choice(PAY_SYSTEMS),
  paylines: field.optional(field.list(field.list(field.row(), { max: LIMITS.side }), { min: 1, max: MOST_PAYLINES })),
  symbols: field.list(symbol, { min: 1, max: LIMITS.symbols }),
  strips: field.object({ base: strips, free: field.optional(strips) }),
  tumble: field.optional(
    field.object({
      multipliers: field.optional(field.list(multiplier, { ...byCount, about: "On a spin's first, second… paying." })),
    }),
  ),
  freeSpins: field.optional(
    field.object({
      awards: field.list(field.whole(), { ...byCount, about: "The spins for 1, 2, 3… scatters." }),
      retrigger: field.flag({ default: false }),
      multiplier: { ...multiplier, default: 1, about: "On all that a free spin wins." },
    }),
  ),
  maxWin: maxWinField,
  buy: buyField,
};

export type ReelsConfig = Flat<ValuesOf<typeof FIELDS>>;

const FORM_HINTS: FormHints = {
  labels: { symbols: "Paytable", winMultiplier: "Win ×", tumble: "Tumbles" },
  runs: { key: "payValues", shortest: 1, usual: 5, anyCount: true },
  newSymbol: { payValues: [0, 0, 5, 10, 25] },
  hides: (path, { paySystem }) => path === "game" || (path === "paylines" && paySystem !== "lines"),
  noteOn: (path) => (path === "symbols" ? "by count, in line bets; a scatter's in whole bets" : undefined),
};

export function heightsOf({ rows, strips }: ReelsConfig): number[] {
  return strips.base.map(() => rows);
}

/** Paylines may be laid before the strips. The lines in use then tell the columns, but never the rows. */
function heightsOfDraft(draft: Draft): number[] {
  const { strips, paylines } = draft as Partial<ReelsConfig>;
  const rows = under(["rows"], () =>
    checkOf(FIELDS.rows, { symbols: [], features: [], modes: [] })(draft.rows),
  ) as number;
  const columns = strips?.base ?? paylines?.[0];
  if (!columns) throw new FieldError(["strips"], "is missing.");
  return columns.map(() => rows);
}

/** The config of a reel game with these features added. */
export function shapeWith(added: readonly Feature[]): ConfigShape {
  return {
    fields: { ...FIELDS, ...(added.length > 0 && { features: settingsFieldOf(added) }) },
    // A part that names the game is whole, so nothing under it shows through.
    laid: (draft, part) =>
      part.game === undefined ? draft : { ...part, $schema: undefined, symbols: (part.symbols ?? []) as [] },
    files: { "config.json": (config) => config },
    heightsOf: heightsOfDraft,
    keptInSheets: true,
    form: FORM_HINTS,
    check(config: ReelsConfig) {
      checkRoles(config);
      checkGrid(config);
      checkBuy(config);
      checkSettings(added, config);
    },
  };
}

function checkRoles({ symbols }: ReelsConfig): void {
  symbols.forEach(({ id, role, winMultiplier = 1 }, at) => {
    const first = symbols.find((other) => other.role === role)!;
    if (role !== undefined && first.id !== id) {
      throw new FieldError(["symbols", at, "role"], `a game has at most one ${role}, and ${quote(first.id)} is one.`);
    }
    if (winMultiplier !== 1 && role !== "wild") {
      throw new FieldError(
        ["symbols", at, "winMultiplier"],
        `is for the wild, and ${quote(id)} does not have that role.`,
      );
    }
  });
}

function checkGrid(config: ReelsConfig): void {
  const { base, free = base } = config.strips;
  if (free.length !== base.length) {
    throw new FieldError(
      ["strips", "free"],
      `must have ${base.length} strips, as strips.base has, not ${free.length}.`,
    );
  }
  if (config.paySystem === "lines" && !config.paylines) {
    throw new FieldError(["paylines"], 'is missing, and paySystem is "lines".');
  }
  const [reels, ...others] = new Set(config.paylines?.map(({ length }) => length));
  if (reels !== undefined && reels !== base.length && others.length === 0) {
    const reason = `are for ${reels} reels, and the strips for ${base.length}. Give paylines that fit the strips.`;
    throw new FieldError(["paylines"], reason);
  }
  checkPaylines(config, heightsOf(config));
}

function checkBuy({ buy, freeSpins }: ReelsConfig): void {
  if (!buy || firstAward(freeSpins?.awards ?? []) > 0) return;
  throw new FieldError(["buy"], "has nothing to buy: freeSpins.awards must have an award above 0.");
}
