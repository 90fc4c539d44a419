import { animationName, CELL, type Face, type Palette, type Playing } from "../../../engine/view/index.ts";
import type { OwnArt } from "../../art/own-art.ts";
import type { Picture } from "../../art/picture.ts";
import { initialsOf } from "../../ui/initials.ts";

/** A tile leaves a gap to its neighbours. */
export const TILE = CELL - 6;
export const CORNER = 8;

/** All that a symbol is painted from. */
export interface Figure extends Face {
  readonly colour: string;
  /** SVG path data. */
  readonly data: string | undefined;
  /** The user's image. */
  readonly own: Picture | undefined;
  readonly name: string;
  /** Two letters that tell it from the others, for where its name has no room. */
  readonly initials: string;
  readonly smallest: number;
  readonly numeral: string | undefined;
  /** Its place among the game's symbols. */
  readonly place: number;
  readonly scatter: boolean;
  /** A value is written over its lower half. */
  readonly labelled: boolean;
}

export function figureOf(
  { symbolId, tier, smallest = 0, labelled = false, playing }: Face & { labelled?: boolean; playing?: Playing },
  palette: Palette,
  art: OwnArt,
): Figure {
  const card = palette.cardOf(symbolId);
  return {
    ...{ symbolId, tier, smallest, colour: palette.colourOf(symbolId), data: palette.iconOf(symbolId) },
    own:
      (playing && art.sequences.get(playing.sequence)?.[playing.frame]) ??
      art.symbols.get(symbolId) ??
      art.sequences.get(animationName(symbolId, "idle"))?.[0],
    name: ((tier === "TAROT" && card?.feature) || symbolId).slice(0, 16),
    initials: initialsOf(symbolId, palette.vocabulary.symbols),
    numeral: card?.numeral,
    place: Math.max(0, palette.vocabulary.symbols.indexOf(symbolId)),
    scatter: palette.vocabulary.symbolOf(symbolId)?.role === "scatter",
    labelled,
  };
}
