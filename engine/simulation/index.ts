// What the studio uses of this folder.
export { courseOf, FRAME } from "./course.ts";
export { DEFAULT_GOAL, estimateReturn, type Estimate, type Goal } from "./estimate.ts";
export { decimal, oneIn, percent } from "./figures.ts";
export { findRounds, type Finds } from "./find.ts";
export { answerer, type Order } from "./jobs.ts";
export { startFor, type Play, type Span } from "./play.ts";
export { Abandoned, Pool, WorkerLost, type Spawn } from "./pool.ts";
export { reportOf } from "./report.ts";
export {
  doubtsOf,
  isExactInParts,
  methodOf,
  partsOf,
  precisionOf,
  returnHeadlinesOf,
  sourcesOf,
  variationOf,
} from "./return-tables.ts";
export type { Search } from "./search.ts";
export { simulate, type Watch } from "./simulate.ts";
export type { Summary } from "./summary.ts";
export { chartsOf, headlinesOf, largestWinsOf, type Chart, type Example, type Headline, type Row } from "./tables.ts";
export {
  estimateVariation,
  exampleVariation,
  parseVariation,
  withSetting,
  type Variation,
  type VariedEstimate,
} from "./vary.ts";
export { headlinesOfTable, histogramOfTable } from "./weighted-tables.ts";
