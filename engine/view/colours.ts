export const GOLD = "#e9c46a";
export const WAND_COLOUR = "#5fe0d0";
export const WILD_COLOUR = "#ffe08a";

const GOLDEN_ANGLE = 137.508;

/** One of an endless row of light colours, each far in hue from those near it. */
export function distinctColour(index: number): string {
  const hue = 42 + index * GOLDEN_ANGLE;
  const [lightness, chroma] = index % 16 < 8 ? [0.68, 0.24] : [0.8, 0.15];
  const channel = (offset: number): number => {
    const sector = (offset + hue / 30) % 12;
    return 255 * (lightness - chroma * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return hex([0, 8, 4].map(channel));
}

const NATURAL: readonly (readonly [colour: string, words: string])[] = [
  ["#ff5d6c", "red ruby cherry heart strawberry apple fire"],
  ["#ff9f43", "orange amber"],
  ["#ffc94d", "gold coin"],
  ["#f5e663", "yellow lemon banana topaz"],
  ["#5fd97a", "green emerald clover melon watermelon lime"],
  ["#5fa8ff", "blue sapphire water"],
  ["#b983ff", "purple violet amethyst grape plum"],
  ["#ff8fd0", "pink"],
];

/** The colour that a name such as LEMON or RED_7 leads one to expect, if any. */
export function naturalColour(name: string): string | undefined {
  const words = name.toLowerCase().match(/[a-z]+/g) ?? [];
  for (const word of words) {
    const found = NATURAL.find(([, known]) => known.split(" ").includes(word.replace(/s$/, "")));
    if (found) return found[0];
  }
  return undefined;
}

/** For a name that has no place in any list. */
export function steadyColour(name: string): string {
  return distinctColour([...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}

const SERIES = ["#ff8f85", "#7fe0b0", "#ffe38a", "#8fc2ff", "#e3a6ff", "#ffb877"];

/** For things that are told apart by their number, such as paylines. */
export function seriesColour(index: number): string {
  return SERIES[index % SERIES.length]!;
}

function hex(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

const channelOf = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);

/** One tint on top of another. */
export function multiplied(one: string, other: string): string {
  return hex([1, 3, 5].map((at) => (channelOf(one, at) * channelOf(other, at)) / 255));
}

/** `amount` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, amount: number): string {
  return hex([1, 3, 5].map((at) => channelOf(from, at) * (1 - amount) + channelOf(to, at) * amount));
}
