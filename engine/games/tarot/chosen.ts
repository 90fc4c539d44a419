import { type View } from "../../define/index.ts";
import { onWholeScene, type Still } from "../../define/raw-view.ts";
import { Chosen } from "./events.ts";

/** What a feature calls the symbol that it chooses. */
export function labelChoice(feature: string, label: string): NonNullable<View["rest"]> {
  return onWholeScene<Still>(({ chosen }, { state }, { palette }) => {
    if (chosen?.name === Chosen.name && palette.featureIn(state) === feature) chosen.label = label;
  });
}
