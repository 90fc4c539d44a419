// What the built-in games' views may use beyond `index.ts`: the whole scene, which released frames rest on.
// It is apart from `raw.ts`, so that what only plays rules does not load it.
export { allOf } from "../events/turns.ts";
export type { Vocabulary } from "../events/vocabulary.ts";
export { seriesColour } from "../view/colours.ts";
export { caption } from "../view/effects/plain.ts";
export { add, moving, pieceAt, pose, restore, symbolAt, type Shot } from "../view/effects/shot.ts";
export type { AllFacts } from "../view/explain/facts.ts";
export { paySum } from "../view/explain/wins.ts";
export { Look } from "../view/look.ts";
export { paylines, QUIET } from "../view/overlays.ts";
export { between } from "../view/scene/curves.ts";
export { CELL, centreOf } from "../view/scene/layout.ts";
export { halo, outline, plate, traced } from "../view/scene/marks.ts";
export { pieceOf, type Scene } from "../view/scene/scene.ts";
export { path, rect, sprite, type Point, type Shape } from "../view/scene/shapes.ts";
export { onWholeScene } from "../view/sketch.ts";
export type { Facts, Line, Still } from "../view/view.ts";
