// What the built-in games' views may use beyond `index.ts`: the whole scene, which released frames rest on.
// It is apart from `raw.ts`, so that what only plays rules does not load it.
export { placeOn, stripOf, stripsOn } from "../declare/strips.ts";
export { allOf } from "../events/turns.ts";
export type { Vocabulary } from "../events/vocabulary.ts";
export { sameJson } from "../input/same-json.ts";
export type { TracedWrite } from "../state/lineage.ts";
export { GOLD, mix, seriesColour } from "../view/colours.ts";
export { caption } from "../view/effects/plain.ts";
export { add, moving, pieceAt, pose, restore, symbolAt, type Shot } from "../view/effects/shot.ts";
export { dimmingOf } from "../view/effects/wins.ts";
export type { AllFacts } from "../view/explain/facts.ts";
export { paySum, type Factor } from "../view/explain/wins.ts";
export { Look } from "../view/look.ts";
export { paylines, QUIET } from "../view/overlays.ts";
export { between, scatter } from "../view/scene/curves.ts";
export { CELL, centreOf, ROOM } from "../view/scene/layout.ts";
export { halo, outline, plate, tallOutline, traced } from "../view/scene/marks.ts";
export { marksAtRest } from "../view/scene/rest.ts";
export { medallionOf, pieceOf, type Scene } from "../view/scene/scene.ts";
export { path, rect, sprite, type Point, type Shape } from "../view/scene/shapes.ts";
export { onWholeScene } from "../view/sketch.ts";
export type { Facts, Line, Pay, Still } from "../view/view.ts";
