import type { Vocabulary } from "../events/vocabulary.ts";
import { shortened } from "../events/wording.ts";
import type { State } from "../state/state.ts";
import { distinctColour, GOLD, naturalColour, steadyColour, WILD_COLOUR } from "./colours.ts";
import type { Face } from "./scene/shapes.ts";
import type { FeatureView, View } from "./view.ts";

const LONGEST_HEADING = 32;

/** The colours, icons and names of a game's symbols and features. Of its views, the later wins. */
export class Palette {
  readonly vocabulary: Vocabulary;
  private readonly colours: ReadonlyMap<string, string>;
  private readonly icons: ReadonlyMap<string, string>;
  private readonly features = new Map<string, FeatureView>();

  constructor(vocabulary: Vocabulary, views: readonly View[]) {
    this.vocabulary = vocabulary;
    this.colours = new Map(views.flatMap(({ colours = {} }) => Object.entries(colours)));
    this.icons = new Map(views.flatMap(({ icons = {} }) => Object.entries(icons)));
    for (const [id, feature] of views.flatMap(({ features = {} }) => Object.entries(features))) {
      this.features.set(id, { ...this.features.get(id), ...feature });
    }
  }

  /** The colour of a feature, its mode or its symbol, or of any other symbol. Any other id gets a steady one too. */
  colourOf(id: string): string {
    const { vocabulary, colours } = this;
    const own = colours.get(id);
    if (own) return own;
    const feature = vocabulary.featureOf(this.cardOf(id)?.feature ?? id);
    if (feature)
      return colours.get(feature.id) ?? feature.colour ?? distinctColour(vocabulary.features.indexOf(feature.id));
    if (vocabulary.symbolOf(id)?.role === "wild") return WILD_COLOUR;
    const place = vocabulary.symbols.indexOf(id);
    // The first distinct colour is too like a wild's.
    return place >= 0 ? (naturalColour(id) ?? distinctColour(place + 1)) : steadyColour(id);
  }

  /** A symbol's icon, as SVG path data. */
  iconOf(symbolId: string): string | undefined {
    return this.icons.get(symbolId);
  }

  faceOf(symbolId: string): Face {
    const { tier, role } = this.vocabulary.symbolOf(symbolId) ?? {};
    return { symbolId, tier: tier ?? (role === "wild" ? "WILD" : role ? "PREMIUM" : "LOW") };
  }

  /** The feature that a symbol stands for, and the numeral on its card. */
  cardOf(symbolId: string): { readonly feature: string; readonly numeral: string | undefined } | undefined {
    const found = [...this.features].find(([, { symbol }]) => symbol === symbolId);
    return found && { feature: found[0], numeral: found[1].numeral };
  }

  /** The symbol that stands for a feature. */
  emblemOf(feature: string): Face | null {
    const symbol = this.features.get(feature)?.symbol;
    return symbol === undefined ? null : this.faceOf(symbol);
  }

  titleOf(feature: string): string {
    return this.features.get(feature)?.title ?? this.vocabulary.titleOf(feature);
  }

  /** What stands over the grid: a feature's title, or without one the game's. */
  headingOf(feature: string | undefined): string {
    const title = feature ? this.titleOf(feature) : this.vocabulary.manifest.title;
    return shortened(title, LONGEST_HEADING).toUpperCase();
  }

  /** The feature that is in play. */
  featureIn({ mode, spin }: State): string | undefined {
    return this.vocabulary.featureOf(mode)?.id ?? spin?.feature?.type;
  }

  toneOf(state: State): string {
    const feature = this.featureIn(state);
    return feature ? this.colourOf(feature) : GOLD;
  }
}
