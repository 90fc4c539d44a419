import { defineView, type View } from "../../define/index.ts";
import { onWholeScene, paylines, type Still, type Vocabulary } from "../../define/raw-view.ts";
import { counted, formatNumber } from "../../define/raw.ts";
import type { ReelsConfig } from "./config.ts";
import type { reels } from "./game.ts";
import { ICONS } from "./icons.ts";
import { reelsRulesView } from "./player-rules.ts";
import { RANKED } from "./tiers.ts";

/** Of the presets' symbols. A config whose symbols mostly have these names gets their colours and icons. */
const COLOURS: Readonly<Record<keyof typeof ICONS, string>> = {
  ...{ STAR: "#7fdcff", SEVEN: "#ff4d5e", BELL: "#ffc94d", MELON: "#5fd97a", GRAPES: "#b983ff" },
  ...{ PLUM: "#7f8cff", ORANGE: "#ff9f43", LEMON: "#f5e663", CHERRY: "#ff5d8a" },
  ...{ COMET: "#7fdcff", CROWN: "#ffc94d", CHALICE: "#ff9a62", RING: "#e3e9f7", MASK: "#ff8fd0" },
  ...{ RUBY: "#ff5d6c", AMETHYST: "#b983ff", TOPAZ: "#f5e663", EMERALD: "#5fd97a", SAPPHIRE: "#5fa8ff" },
  ...{ MOON: "#cfe4ff", OWL: "#b983ff", FOX: "#ff9248", HARE: "#6fd3e8" },
  ...{ MUSHROOM: "#ff5d6c", ACORN: "#e0b872", BERRY: "#7f8cff", LEAF: "#5fd97a" },
};

/** For H1, H2… L1, L2…, in the config's order. Those of one frame are far apart, and none is a wild's gold. */
const RANK_COLOURS = [
  ...["#ff5d6c", "#b983ff", "#5fa8ff", "#5fd97a", "#ff9f43", "#5fe0e0"],
  ...["#ff8fd0", "#d4e65f", "#8f9cff", "#d9d4e8", "#c98f6b", "#3fb59b"],
];

function coloursByRank(symbols: readonly string[]): Record<string, string> {
  const ranked = symbols.filter((id) => RANKED.test(id)).slice(0, RANK_COLOURS.length);
  return Object.fromEntries(ranked.map((id, at) => [id, RANK_COLOURS[at]!]));
}

function paysOf({ paySystem, paylines = [], rows, strips }: ReelsConfig): string {
  if (paySystem === "lines") return counted(paylines.length, "line");
  if (paySystem === "ways") return `${formatNumber(rows ** strips.base.length)} ways`;
  return paySystem === "clusters" ? "clusters pay" : "pays anywhere";
}

function subtitleOf({ state: { round, freeSpins }, config }: Still<ReelsConfig>): string {
  const progress = freeSpins?.played && `spin ${freeSpins.played} of ${freeSpins.played + freeSpins.left}`;
  return [round && `round ${round.round}`, progress, paysOf(config)].filter(Boolean).join(" · ");
}

/** The views of the reel game, or of a game that is made from it. They lie over the kit's. */
export function reelsViews({ config, manifest, symbols }: Vocabulary): View[] {
  const emblem = manifest.symbols.find(({ role }) => role === "scatter")?.id;
  // One symbol with an icon among lettered tiles would look like a mistake.
  const drawn = symbols.filter((id) => id in ICONS).length * 2 >= symbols.length;
  const view = defineView<typeof reels>({
    ...(drawn ? { colours: COLOURS, icons: ICONS } : { colours: coloursByRank(symbols) }),
    features: emblem ? { FREE_SPINS: { symbol: emblem } } : {},
    rest: onWholeScene<Still<ReelsConfig>>((scene, still, { palette }) => {
      scene.subtitle = subtitleOf(still).toUpperCase();
      // The built-in game is whatever its config makes it.
      if (!manifest.madeFrom && !palette.featureIn(still.state)) scene.title = config.name.slice(0, 32).toUpperCase();
    }),
    overlays: { paylines: (config as ReelsConfig).paySystem === "lines" && { label: "Paylines", draw: paylines } },
  });
  return [view, reelsRulesView];
}
