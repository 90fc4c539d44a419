import { PANES, type Pane, type View } from "../../models/screen.svelte.ts";
import { opening, WITH_A_PLAYHEAD, type Action, type Group } from "./action.ts";

const folds = { views: WITH_A_PLAYHEAD, also: "unfold hide show panes panels", shared: true };

const HELD_IN: Partial<Record<View, string>> = {
  Config: "paytable symbols strips paylines weights",
  Wand: "deck jokers",
};

function folding(pane: Pane): Action {
  return {
    ...folds,
    name: `Fold the ${pane}`,
    keys: [`${PANES.indexOf(pane) + 1}`],
    isOn: ({ screen }) => !screen.shows(pane),
    run: ({ screen }) => screen.toggle(pane),
  };
}

export const WINDOW = {
  title: "Window",
  actions: {
    palette: { shared: true, name: "Find an action", keys: ["Mod+k"], run: opening("palette") },
    keys: {
      shared: true,
      name: "Keys and settings",
      also: "help shortcuts renderer",
      keys: ["?"],
      run: opening("keys"),
    },
    foldList: folding("event list"),
    foldInspector: folding("inspector"),
    foldTimeline: folding("timeline"),
    foldForceBar: { ...folding("force bar"), shared: false },
    foldAll: {
      ...folds,
      name: "Fold every pane",
      also: `${folds.also} fullscreen full screen`,
      keys: ["0"],
      run: ({ screen }) => screen.toggleAll(),
    },
  },
  more: ({ books, screen, views }) => [
    ...views.map((view) => ({
      name: `${view} view`,
      also: `go to ${HELD_IN[view] ?? ""}`,
      run: () => screen.show(view),
    })),
    ...(books.reading ? [{ name: "Close the books", run: () => books.close() }] : []),
  ],
} satisfies Group;
