import { GOLD, marksAtRest, medallionOf, onWholeScene, type Still } from "../../define/raw-view.ts";
import { formatNumber, total } from "../../define/raw.ts";
import { SymbolsBurst, TumbleMultiplier } from "../tumbles.ts";
import { standingWinners } from "./standing.ts";

const TUMBLE_COLOUR = "#7fe0d0";

interface Tumbling {
  readonly tumble?: { readonly multipliers?: readonly number[] };
}

/** The multipliers, the spins and the cap stand beside the grid for as long as they hold. */
export const rest = onWholeScene<Still>((scene, { state, config }, { palette }) => {
  const { spin, freeSpins, values } = state;
  const { tumble } = config as Tumbling;
  const show = (label: string, content: string, colour = GOLD): number =>
    scene.readouts.push({ label, colour, content, scale: 1 });
  const factor = values[TumbleMultiplier.name] ?? tumble?.multipliers?.[0];
  if (factor !== undefined && (scene.chosen?.name ?? TumbleMultiplier.name) === TumbleMultiplier.name)
    scene.chosen = { ...medallionOf("TUMBLE", TUMBLE_COLOUR, `×${factor}`), name: TumbleMultiplier.name };
  if (freeSpins && freeSpins.multiplier !== 1 && !(spin && spin.multiplier > freeSpins.multiplier))
    scene.multiplier = medallionOf("MULTIPLIER", GOLD, `×${freeSpins.multiplier}`);
  if (tumble) show("TUMBLE WIN", formatNumber(total(spin?.wins ?? [], ({ payout }) => payout)), TUMBLE_COLOUR);
  if (config.maxWin !== undefined) show("MAX WIN", `${formatNumber(config.maxWin)}×`);
  // Last, so that the others keep their places when it comes and goes.
  scene.readouts.sort((a, b) => Number(a.name === null) - Number(b.name === null));
  const { vocabulary } = palette;
  if (vocabulary.kinds.has(SymbolsBurst.type))
    scene.marks = marksAtRest(state, palette, standingWinners(state, vocabulary));
});
