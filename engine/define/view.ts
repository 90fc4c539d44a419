import { usersView, type View, type ViewSpec } from "../view/view.ts";
import type { AnyGame, ConfigOf, EventsOf } from "./definition.ts";

/** How a game looks and explains itself. With `defineView<typeof game>`, its events and config are typed. */
export function defineView<Game extends AnyGame = AnyGame>(
  view: NoInfer<ViewSpec<EventsOf<Game>, ConfigOf<Game>>>,
): View {
  return usersView(view);
}
