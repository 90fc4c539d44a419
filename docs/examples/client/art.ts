// Stand-in art, drawn from shapes. Load your own textures here instead.
import { Container, Graphics, Text } from "pixi.js";

export const CELL = 120;

/** A colour, and a number of corners. */
const GEMS: Record<string, [colour: string, corners: number] | undefined> = {
  COIN: ["#e9c46a", 24],
  CUP: ["#4cc9f0", 3],
  KEY: ["#90be6d", 4],
  SWORD: ["#adb5bd", 5],
  RING: ["#f4978e", 6],
  FLEUR: ["#b8a1ff", 8],
};

const STARS: Record<string, [colour: string, points: number] | undefined> = {
  SKULLCROSS: ["#ff6b6b", 4],
  DICE: ["#2ec4b6", 5],
  KING: ["#ff9f1c", 6],
  ANGEL: ["#f8f9fa", 8],
};

const CARDS: Record<string, string | undefined> = { WILD: "#b8860b", COVER: "#31356e", T_DEATH: "#8d1b35" };

/** A tile's picture, with its middle at the origin. A symbol without a shape gets a card with its name. */
export function drawArt(art: string): Container {
  const [gem, star] = [GEMS[art], STARS[art]];
  const side = CELL - 10;
  const plate = gem || star ? "#12263a" : (CARDS[art] ?? "#5a3d8a");
  const shape = new Graphics().roundRect(-side / 2, -side / 2, side, side, 14).fill(plate);
  if (gem) {
    shape.regularPoly(0, 0, 36, gem[1]).fill(gem[0]);
    shape.regularPoly(0, 0, 20, gem[1]).fill({ color: "white", alpha: 0.3 });
  }
  if (star) shape.star(0, 0, star[1], 46, 22).fill(star[0]).circle(0, 0, 10).fill(plate);
  const name = art === "COVER" ? "?" : art.replace("T_", "");
  return new Container({ children: gem || star ? [shape] : [shape, label(name, Math.min(48, 120 / name.length))] });
}

export function label(text: string, fontSize: number): Text {
  const style = { fontSize, fontFamily: "system-ui, sans-serif", fontWeight: "700", fill: "white" } as const;
  return new Text({ text, anchor: 0.5, resolution: 2, style });
}
