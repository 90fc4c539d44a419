// What a player is told of a game: its paytable and its rules, from its config and its views.
import { checkOf } from "../declare/check.ts";
import { field, type Field } from "../declare/field.ts";
import { counted, formatNumber, titleFrom } from "../events/wording.ts";
import { quote } from "../input/errors.ts";
import type { WandState } from "../wand/state.ts";
import type { Look } from "./look.ts";
import type { Face } from "./scene/shapes.ts";
import type { Pay } from "./view.ts";

interface SymbolPays {
  readonly face: Face;
  readonly name: string;
  readonly pays: readonly Pay[];
}

export interface Topic {
  readonly title: string;
  /** Of the symbol that it is about, or that stands for its feature. */
  readonly face?: Face | undefined;
  readonly colour?: string;
  readonly paragraphs: readonly string[];
}

export interface Handbook {
  /** The symbols that pay, the best first. */
  readonly paytable: readonly SymbolPays[];
  /** On features, and on symbols that do more than pay. */
  readonly specials: readonly Topic[];
  readonly general: readonly Topic[];
  /** None where the config has lines, and names another way to pay. */
  readonly paylines: readonly (readonly number[])[];
}

const PAYS = field.list(field.object({ count: field.text(), pay: field.number({ min: 0 }) }));
const PARAGRAPHS = field.list(field.text({ max: 10_000 }));

export function handbookOf(look: Look, wand?: WandState): Handbook {
  const { symbols, features, config } = look.vocabulary;
  const onLines = !("paySystem" in config) || config.paySystem === "lines";
  const written = writtenRules(look);
  const onSymbols = symbols.map((id) => ({
    title: nameOf(id, look),
    face: look.faceOf(id),
    colour: look.colourOf(id),
    paragraphs: written.get(id) ?? [],
  }));
  const onFeatures = features.map((id) => ({
    title: look.titleOf(id),
    face: look.emblemOf(id) ?? undefined,
    colour: look.colourOf(id),
    paragraphs: written.get(id) ?? settingsOf(id, look),
  }));
  const others = [...written]
    .filter(([key]) => !symbols.includes(key) && !features.includes(key))
    .map(([title, paragraphs]) => ({ title, paragraphs }));
  const said = (topics: Topic[]): Topic[] => topics.filter(({ paragraphs }) => paragraphs.length > 0);
  return {
    paytable: paytableOf(look),
    specials: said([...onSymbols.filter(({ face }) => !features.includes(face.symbolId)), ...onFeatures]),
    general: said([...others, onWand(look, wand), onBets(look)]),
    paylines: (onLines && config.paylines) || [],
  };
}

/** A card goes by its feature's title. */
function nameOf(symbolId: string, look: Look): string {
  const card = look.faceOf(symbolId).tier === "TAROT" ? look.cardOf(symbolId) : undefined;
  return card ? look.titleOf(card.feature) : titleFrom(symbolId);
}

/** What a function of a view gives. One that fails, or gives something else, is reported and passed over. */
function ask<Value>(look: Look, part: string, shape: Field<Value>, give: () => unknown): Value | undefined {
  try {
    const given = give();
    return given === undefined ? undefined : (checkOf(shape, look.vocabulary)(given) as Value);
  } catch (error) {
    look.report(part, error);
    return undefined;
  }
}

function writtenRules(look: Look): Map<string, readonly string[]> {
  const written = new Map<string, readonly string[]>();
  for (const [key, write] of look.views.flatMap(({ rules = {} }) => Object.entries(rules))) {
    const paragraphs = ask(look, `the rule ${quote(key)}`, PARAGRAPHS, () => {
      const text = write?.(look.vocabulary.config);
      return typeof text === "string" ? [text] : text;
    });
    if (paragraphs) written.set(key, paragraphs.filter(Boolean));
  }
  return written;
}

function paytableOf(look: Look): SymbolPays[] {
  const { symbols, config } = look.vocabulary;
  const best = ({ pays }: SymbolPays): number => Math.max(...pays.map(({ pay }) => pay));
  return symbols
    .map((id) => {
      const given = look.views.map(({ pays }) => ask(look, "pays", PAYS, () => pays?.(id, config)));
      return { face: look.faceOf(id), name: nameOf(id, look), pays: given.findLast(Boolean) ?? [] };
    })
    .filter(({ pays }) => pays.length > 0)
    .sort((a, b) => best(b) - best(a));
}

/** Where no view words a feature, its settings are all that is known of it. */
function settingsOf(feature: string, { vocabulary }: Look): string[] {
  const settings = Object.entries(vocabulary.config.features?.[feature.toLowerCase()] ?? {});
  const lines = settings.flatMap(([key, value]) => {
    const label = titleFrom(key.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
    if (typeof value === "boolean") return `${label}: ${value ? "yes" : "no"}.`;
    return typeof value === "number" ? `${label}: ${formatNumber(value)}.` : [];
  });
  return [["A feature of this game.", ...lines].join(" ")];
}

function onWand({ vocabulary: { config } }: Look, held: WandState | undefined): Topic {
  if (!config.wand || !held) return { title: "Your wand", paragraphs: [] };
  const { cards, jokers } = config.wand;
  const deck = [...new Set(held.deck)].map((id) => {
    const copies = held.deck.filter((other) => other === id).length;
    return `${cards.find((card) => card.id === id)?.name ?? titleFrom(id)}${copies > 1 ? ` ×${copies}` : ""}`;
  });
  const onJokers = held.jokers.map((id) => jokers.find((joker) => joker.id === id)!);
  return {
    title: "Your wand",
    paragraphs: [
      "Every winning spin casts a spell, which the wand's cards and jokers may raise.",
      deck.length > 0 ? `Its cards: ${deck.join(", ")}.` : "It holds no cards.",
      ...onJokers.map(({ name, description }) => `${name}: ${description}`),
    ],
  };
}

function onBets({ vocabulary: { config } }: Look): Topic {
  const { buy, maxWin } = config;
  const paragraphs = [
    buy && `Buying a round costs ${counted(buy.cost, "bet")}, and starts its feature at once.`,
    maxWin && `A round wins at most ${counted(maxWin, "bet")}, and ends when it reaches that.`,
    "Credits are play money. They cost nothing, and are worth nothing.",
  ];
  return { title: "Bets", paragraphs: paragraphs.filter((text) => typeof text === "string") };
}
