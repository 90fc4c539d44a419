// What the built-in games' views use of the kit's.
export { onWins, paysByCount } from "./view/rules.ts";
