// arcana-engine/define: what games are written with. Whatever is exported here keeps working in every later release.
export { event, isA, type Logged } from "../declare/event.ts";
export { field } from "../declare/field.ts";
export {
  attach,
  clear,
  hold,
  mark,
  meter,
  move,
  pay,
  place,
  release,
  resize,
  setSpinsLeft,
  value,
} from "../declare/operations.ts";
export type { Position } from "../declare/position.ts";
export type { Board } from "../rules/board.ts";
export type { Feature, Figure, Mode, Occasion, Spin, Trigger } from "../rules/contract.ts";
export type { Cause } from "../rules/recorder.ts";
export type { State } from "../state/state.ts";
export { defineCase } from "./case.ts";
export type { AnyGame, ConfigOf, EventsOf, GameDefinition } from "./definition.ts";
export { defineFeature } from "./feature.ts";
export { defineGame, type ConfigWith } from "./game.ts";
export { lerp, phase, swell } from "../view/scene/curves.ts";
export type { Explanation, View, ViewScene as Scene, ViewShot as Shot } from "../view/view.ts";
export { defineView } from "./view.ts";
