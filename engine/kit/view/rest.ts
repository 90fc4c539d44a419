import type { State } from "../../define/index.ts";
import { centreOf, GOLD, medallionOf, onWholeScene } from "../../define/raw-view.ts";
import type { Scene, Still, Vocabulary } from "../../define/raw-view.ts";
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
  if (palette.vocabulary.kinds.has(SymbolsBurst.type)) unmarkBurst(scene, state, palette.vocabulary);
});

/** A settled spin's winning cells are outlined, but not where the win has burst. */
function unmarkBurst(scene: Scene, state: State, vocabulary: Vocabulary): void {
  if (!state.spin?.win) return;
  const standing = standingWinners(state, vocabulary).map(centreOf);
  scene.marks = scene.marks.filter((mark) => {
    if (mark.kind !== "sprite" || mark.art.kind !== "outline" || mark.art.colour !== GOLD) return true;
    return standing.some(({ x, y }) => x === mark.x && y === mark.y);
  });
}
