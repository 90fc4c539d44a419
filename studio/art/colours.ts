import { featureOfTarot, type Feature } from "../../engine/config/vocabulary.ts";

export const FEATURE_COLOURS = {
  FOOL: "#5fd38d",
  CUPS: "#5aa9ff",
  LOVERS: "#ff7eb6",
  PRIESTESS: "#b18cff",
  DEATH: "#ff5f5f",
} as const satisfies Partial<Record<Feature, string>>;

export const GOLD = "#e9c46a";
export const WAND_COLOUR = "#5fe0d0";

const COLOURS = new Map<string, string>([
  ...Object.entries(FEATURE_COLOURS),
  ["WILD", "#ffe08a"],
  ["COIN", "#dcb56a"],
  ["CUP", "#7fc6d9"],
  ["KEY", "#b9b6cc"],
  ["SWORD", "#8fa5f0"],
  ["RING", "#8fd9b0"],
  ["FLEUR", "#cba0e3"],
  ["SKULLCROSS", "#f2ead8"],
  ["DICE", "#ff9a62"],
  ["KING", "#ffc94d"],
  ["ANGEL", "#bfe9ff"],
]);

const FALLBACKS = ["#e6a6a6", "#e0c48c", "#b7d98f", "#8fd6cf", "#a3b8f2", "#d9a6e0"];

/** The colour of a feature, its mode or its tarot, or of a symbol. Any other id gets a steady one of its own. */
export function colourOf(id: string): string {
  const name = featureOfTarot(id) ?? id.replace(/^FEATURE_/, "");
  return (
    COLOURS.get(name) ?? FALLBACKS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % FALLBACKS.length]!
  );
}

/** `amount` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
