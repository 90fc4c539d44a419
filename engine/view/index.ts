// Frames and explanations, as pure functions of a log and a look.
export { GOLD, mix, steadyColour, WAND_COLOUR } from "./colours.ts";
export { valuesAt } from "./effects/keyframes.ts";
export { castAt, castSteps } from "./explain/cast-steps.ts";
export { explain } from "./explain/explain.ts";
export { handbookOf, type Handbook, type Topic } from "./handbook.ts";
export { Look } from "./look.ts";
export { animationName, ANIMATIONS, SCENERY, type Animation } from "./own-art.ts";
export type { Palette } from "./palette.ts";
export { sceneAt, stateOf } from "./scene-at.ts";
export { compose } from "./scene/compose.ts";
export { phase, scatter } from "./scene/curves.ts";
export { boardOf, CELL, cellAt, LONGEST_LINE, ROOM, STAGE, STAGE_COLOUR } from "./scene/layout.ts";
export { lettersIn } from "./scene/legible.ts";
export { INK } from "./scene/marks.ts";
export type { Medallion, Scene } from "./scene/scene.ts";
export type { Art, DrawnShape, Face, Lettering, Playing, Point, Shape, SpriteShape } from "./scene/shapes.ts";
export { usersView, type View } from "./view.ts";
