import { ornaments } from "virtual:game-icons";

/** The side of the square in which every icon is drawn. */
export const ICON_SIZE = 512;

export const ORNAMENTS = ornaments;
