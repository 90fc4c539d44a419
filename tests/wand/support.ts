import { createWand } from "arcana-engine/wand";

/** One action for each list of tags. */
export const acts = (...tags: string[][]) => tags.map((list) => ({ tags: list }));

export const copies = (id: string, count: number) => Array<string>(count).fill(id);

export const cards = [
  { id: "fire", tags: ["Fire"] },
  { id: "ice", tags: ["Ice"] },
  { id: "steam", tags: ["Fire", "Water"] },
];

export const holding = (jokers: string[], deck: string[] = []) => createWand({ cards, start: { deck, jokers } });

export const label = { id: "mine", name: "Mine", description: "", rarity: "Rare", message: "Mine!" } as const;
