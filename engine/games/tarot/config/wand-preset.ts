import { BUILT_IN_JOKERS, DEFAULT_THRESHOLDS } from "../../../define/raw.ts";
import type { Config } from "../types.ts";

/** Common symbols with one tag each let three winners hold only two tags, as Heavy Barrage and Chaos Cast need. */
const SYMBOL_TAGS: Readonly<Record<string, readonly string[]>> = {
  WILD: ["Fire", "Arcane"],
  COIN: ["Earth"],
  CUP: ["Water"],
  KEY: ["Fire", "Metal"],
  SWORD: ["Air", "Metal"],
  RING: ["Earth"],
  FLEUR: ["Fire"],
  SKULLCROSS: ["Earth", "Shadow"],
  DICE: ["Air"],
  KING: ["Fire", "Metal"],
  ANGEL: ["Air", "Arcane"],
  T_FOOL: ["Air", "Arcane"],
  T_CUPS: ["Water", "Arcane"],
  T_LOVERS: ["Fire", "Arcane"],
  T_PRIESTESS: ["Water", "Arcane"],
  T_DEATH: ["Water", "Shadow", "Arcane"],
};

const CARDS: [name: string, ...tags: string[]][] = [
  ["Ace of Wands", "Fire"],
  ["Ace of Cups", "Water"],
  ["Ace of Swords", "Air"],
  ["Ace of Pentacles", "Earth"],
  ["The Magician", "Arcane", "Metal"],
  ["The Empress", "Earth", "Water"],
  ["The Emperor", "Fire", "Metal"],
  ["Justice", "Air", "Metal"],
  ["The Devil", "Earth", "Shadow"],
  ["The Star", "Air", "Arcane"],
  ["The Moon", "Water", "Shadow"],
  ["The Sun", "Fire", "Arcane"],
];

const PATTERNS = [
  { name: "Steam", tags: ["Fire", "Water"] },
  { name: "Sandstorm", tags: ["Air", "Earth"] },
  { name: "Forge", tags: ["Fire", "Earth", "Metal"] },
  { name: "Eclipse", tags: ["Arcane", "Shadow"] },
  { name: "Four Elements", tags: ["Fire", "Water", "Air", "Earth"] },
];

/** The same game, played through a wand. */
export function withWand(config: Config): Config {
  return {
    ...config,
    name: "wand",
    symbols: config.symbols.map((symbol) => ({ ...symbol, tags: SYMBOL_TAGS[symbol.id] ?? [] })),
    wand: {
      cards: CARDS.map(([name, ...tags]) => ({ id: name.toLowerCase().replaceAll(" ", "_"), name, tags })),
      jokers: BUILT_IN_JOKERS,
      thresholds: DEFAULT_THRESHOLDS,
      patterns: PATTERNS,
    },
  };
}
