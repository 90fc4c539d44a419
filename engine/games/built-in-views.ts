// How the tools reach the views of the built-in games.
import type { View } from "../define/index.ts";
import { Look, type Vocabulary } from "../define/raw-view.ts";
import { kitView } from "../kit/view/index.ts";
import { reelsViews } from "./reels/view.ts";
import { tarotViews } from "./tarot/view.ts";

export { originOf } from "../kit/view/index.ts";

/** By the id of their game. */
const BUILT_IN_VIEWS = new Map<string | undefined, (vocabulary: Vocabulary) => View[]>([
  ["tarot", tarotViews],
  ["reels", reelsViews],
]);

const NO_VIEW: View = {};
const made = new WeakMap<Vocabulary, WeakMap<View, Look>>();

/** The stock look, under the kit's view, that of the built-in game that this is or is made from, and the user's own. */
export function lookOf(vocabulary: Vocabulary, usersView: View = NO_VIEW): Look {
  if (!made.has(vocabulary)) made.set(vocabulary, new WeakMap());
  const looks = made.get(vocabulary)!;
  if (!looks.has(usersView)) {
    const { id, madeFrom } = vocabulary.manifest;
    const builtIn = (BUILT_IN_VIEWS.get(id) ?? BUILT_IN_VIEWS.get(madeFrom))?.(vocabulary) ?? [];
    looks.set(usersView, new Look(vocabulary, [kitView(vocabulary), ...builtIn, usersView]));
  }
  return looks.get(usersView)!;
}
