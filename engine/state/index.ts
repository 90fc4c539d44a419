// What the studio uses of this folder.
export { coversOf } from "./covers.ts";
export { applyEvent, evolveAll, skipOver } from "./evolve.ts";
export { lineageOf, type TracedWrite } from "./lineage.ts";
export { isLanding } from "./phases.ts";
export { causesOf, changesBetween, spinAround, writesOf } from "./provenance.ts";
export { startAfter } from "./seek.ts";
export { TurnStates } from "./turn-states.ts";
export { initialState, sizeOfGrid, startOf, type Start, type State, type StateCell } from "./state.ts";
