import { cards, jokers, ornaments, tags } from "virtual:game-icons";
import { GOLD, steadyColour, WAND_COLOUR } from "../../../engine/view/index.ts";
import type { Card, Discovery, Joker } from "../../../engine/wand/for-studio.ts";

export interface Emblem {
  /** SVG path data. */
  readonly path: string;
  readonly colour: string;
}

const TAG_COLOURS: Readonly<Record<string, string>> = {
  Fire: "#ff9166",
  Water: "#6cb8ff",
  Air: "#bfe9ff",
  Earth: "#a6cf7a",
  Metal: "#c3c0d4",
  Shadow: "#b79cff",
  Arcane: "#f29be0",
};

const RARITY_COLOURS: Readonly<Record<Joker["rarity"], string>> = {
  Common: "#c3c0d4",
  Uncommon: "#74d99f",
  Rare: "#6cb8ff",
  Legendary: GOLD,
};

/** Ids and tags are any text, "constructor" too. */
function own(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function tagEmblem(tag: string): Emblem {
  return { path: own(tags, tag) ?? ornaments.tag, colour: own(TAG_COLOURS, tag) ?? steadyColour(tag) };
}

export function cardEmblem(card: Card): Emblem {
  const { path, colour } = tagEmblem(card.tags[0] ?? "");
  return { path: own(cards, card.id) ?? path, colour };
}

export function jokerEmblem({ id, rarity }: Pick<Joker, "id" | "rarity">): Emblem {
  return { path: own(jokers, id) ?? ornaments.joker, colour: RARITY_COLOURS[rarity] };
}

export function discoveryEmblem({ kind, id }: Discovery): Emblem {
  if (kind === "tag_threshold") return tagEmblem(id);
  return kind === "spell_type"
    ? { path: ornaments.spell, colour: WAND_COLOUR }
    : { path: ornaments.pattern, colour: GOLD };
}
