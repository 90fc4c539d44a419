import { defineView, phase, type View } from "../../define/index.ts";
import { onWholeScene, paylines, type Shot, type Still, type Vocabulary } from "../../define/raw-view.ts";
import { counted, type EventDeclaration } from "../../define/raw.ts";
import { COLS, tarotOf } from "./constants.ts";
import { LowChosen } from "./cups/events.ts";
import { cupsExplained } from "./cups/explain.ts";
import { cupsView } from "./cups/view.ts";
import { Cluster, ClusterFound } from "./death/events.ts";
import { deathExplained } from "./death/explain.ts";
import { reapBarView } from "./death/reap-bar.ts";
import { deathView } from "./death/view.ts";
import { LandedTarot } from "./events.ts";
import { slotExplained } from "./explain.ts";
import { WildsRolled } from "./fool/events.ts";
import { foolExplained } from "./fool/explain.ts";
import { foolView } from "./fool/view.ts";
import type { Tarot } from "./game.ts";
import { ICONS } from "./icons.ts";
import { Anchor, BondChosen, Box } from "./lovers/events.ts";
import { loversExplained } from "./lovers/explain.ts";
import { loversView } from "./lovers/view.ts";
import { slotRules } from "./player-rules.ts";
import { Cover, MysteryChosen } from "./priestess/events.ts";
import { priestessExplained } from "./priestess/explain.ts";
import { priestessView } from "./priestess/view.ts";
import type { Config } from "./types.ts";

function subtitleOf({ state: { grid, round, spin, freeSpins }, config }: Still<Config>): string {
  const onLines = config.paySystem === "lines" && grid.length === COLS;
  const ways = grid.reduce((product, { length }) => product * length, 1);
  const pays = onLines ? counted(config.paylines.length, "line") : counted(ways, "way");
  if (!round) return pays;
  if (!freeSpins) return `round ${round.round} · ${pays}`;
  const spins = freeSpins.played + freeSpins.left;
  const progress = spin?.spin ? `spin ${spin.spin} of ${spins}` : counted(spins, "free spin");
  return [progress, ...(freeSpins.multiplier === 1 ? [] : [`×${freeSpins.multiplier}`]), pays].join(" · ");
}

/** The slot's modes are all of free spins, and its banners say so. */
function reword(stock: RegExp, words: string): ReturnType<typeof onWholeScene> {
  return onWholeScene<Shot>(({ banner }) => {
    if (banner) banner.detail = banner.detail.replace(stock, words);
  });
}

const slotView = defineView<Tarot>({
  colours: {
    COIN: "#dcb56a",
    CUP: "#7fc6d9",
    KEY: "#b9b6cc",
    SWORD: "#8fa5f0",
    RING: "#8fd9b0",
    FLEUR: "#cba0e3",
    SKULLCROSS: "#f2ead8",
    DICE: "#ff9a62",
    KING: "#ffc94d",
    ANGEL: "#bfe9ff",
  },
  icons: ICONS,
  rest: onWholeScene<Still<Config>>((scene, still) => {
    scene.subtitle = subtitleOf(still).toUpperCase();
    // The subtitle counts the spins.
    scene.readouts = scene.readouts.filter(({ name }) => name !== null);
  }),
  effects: {
    dim(scene, { event, cells, t, hold }) {
      if (event.type !== "TriggerSuppressed") return;
      const ink = { colour: "#c9c2dc", size: 0.11, alpha: phase(t) * hold };
      for (const cell of cells) if (cell.row === 1) scene.label(cell, "NO TRIGGER", ink);
    },
    "mode-enter": reword(/\bSPINS?\b/, "FREE $&"),
    "mode-exit": reword(/^WON\b/, "FREE SPINS $&"),
  },
  overlays: {
    paylines: {
      label: "Paylines",
      draw(scene, still) {
        if (still.config.paySystem === "lines") paylines(scene, still);
      },
    },
  },
});

/** The slot's own overlays show these. */
const OWN_MARKS = [LandedTarot, Anchor, Box, Cover, Cluster].map(({ name }) => name);

/** A feature that has taken the place of a built-in one lacks its events, and its rules are not those that `view` words. */
function wordedIfOwn({ kinds }: Vocabulary, own: EventDeclaration, view: View): View {
  return kinds.has(own.type) ? view : { ...view, rules: {} };
}

/** The views of the tarot slot, or of a game that is made from it. Their order is that of their overlays. */
export function tarotViews(vocabulary: Vocabulary): View[] {
  const { features, kept } = vocabulary;
  const hasOtherMarks = [...kept.values()].some(({ kind, name }) => kind === "mark" && !OWN_MARKS.includes(name));
  const cards = defineView({
    features: Object.fromEntries(features.map((id) => [id, { symbol: tarotOf(id) }])),
    overlays: hasOtherMarks ? {} : { marks: false },
  });
  return [
    ...[cards, slotView, slotRules],
    wordedIfOwn(vocabulary, ClusterFound, deathView),
    wordedIfOwn(vocabulary, BondChosen, loversView),
    wordedIfOwn(vocabulary, MysteryChosen, priestessView),
    reapBarView,
    wordedIfOwn(vocabulary, WildsRolled, foolView),
    wordedIfOwn(vocabulary, LowChosen, cupsView),
    ...[slotExplained, deathExplained, loversExplained, priestessExplained, foolExplained, cupsExplained],
  ];
}
