// What the studio uses of this folder.
export { examplePaths, parseKnobs } from "./adjust.ts";
export { cellsOf, changeText, notesOn, OUTCOME_COLUMNS, progressText, refusalsText } from "./tables.ts";
export { parseReturns, parseTargets, quantitiesOf } from "./targets.ts";
export { tune, type Tuned, type Tuning, type Wishes } from "./tune.ts";
