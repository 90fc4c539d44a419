export { MaxWinReached } from "../define/raw.ts";
export { firstAward, freeSpinsMode, scattersOn, SpinsRetriggered, triggerOnScatters } from "./free-spins.ts";
export { landStrips, payAnywhere, payClusters, payLines, payScatters, payWays, tumble } from "./parts.ts";
export { entryFor, NO_SYMBOL, Paytable } from "./paytable.ts";
export { reelsOf, type Reel, type Strips } from "./reel.ts";
export { combined, STRIP_FORCE_FIELDS, StripForcing, type StripForce } from "./strip-forcing.ts";
export { ScatterAwaited } from "./suspense.ts";
export { TUMBLE_EVENTS } from "./tumbles.ts";
export { AnywhereWon, ClusterWon, LineWon, ScattersWon, WaysWon } from "./wins.ts";
