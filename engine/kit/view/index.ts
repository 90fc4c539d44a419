// How the kit's events look and explain themselves, in any game that lists them. No rule imports this folder.
import type { View } from "../../define/index.ts";
import { sameJson, stripsOn, type Vocabulary } from "../../define/raw-view.ts";
import { MaxWinReached, ReelLanded } from "../../define/raw.ts";
import { ScatterAwaited } from "../suspense.ts";
import { SymbolsFell } from "../tumbles.ts";
import { AnywhereWon, ClusterWon, LineWon, ScattersWon, WaysWon } from "../wins.ts";
import { EFFECTS } from "./effects.ts";
import { EXPLAINERS } from "./explain.ts";
import { rest } from "./rest.ts";
import { kitRules } from "./rules.ts";

export { originOf } from "./origin.ts";

const EXPLAINED = [
  ...[ReelLanded, ScatterAwaited, SymbolsFell, MaxWinReached],
  ...[LineWon, WaysWon, ClusterWon, AnywhereWon, ScattersWon],
];

/** A game may have an event of its own under one of the kit's names, so the fields tell which it is. */
export function kitView(vocabulary: Vocabulary): View {
  const { kinds, config } = vocabulary;
  const listed = EXPLAINED.filter(({ type, fields }) => sameJson(kinds.get(type)?.declaration.fields, fields));
  const explain = Object.fromEntries(listed.map(({ type }) => [type, EXPLAINERS[type]])) as View["explain"];
  const hasReels = listed.includes(SymbolsFell) || listed.includes(ScatterAwaited) || stripsOn(config, 0).length > 0;
  return { explain, ...kitRules(vocabulary, listed), ...(hasReels && { rest, effects: EFFECTS }) };
}
