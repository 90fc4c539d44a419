// The stage is wide. On a screen that is upright, only its grid is shown, and the page lays out the rest.
import { boardOf, ROOM, STAGE, type Medallion, type Scene } from "../../engine/view/index.ts";

/** A part of the stage, in its units. It is always centred across. */
export interface Framing {
  readonly w: number;
  readonly top: number;
  readonly h: number;
}

export const WHOLE_STAGE: Framing = { ...STAGE, top: 0 };

/** Room for the stock frame, or the user's own, for a banner over a small grid, and for the plates on the frame. */
const MARGIN = { stock: 16, own: 38, above: 24, below: 40 };
const NARROWEST = 396;

/** It narrows for no grid after the first, so that the picture does not pump as the grid grows. */
export function gridFraming({ cols, rows, framed }: Scene, heights: readonly number[]): Framing {
  const first = boardOf({ cols: heights.length, rows: Math.max(...heights) });
  const settled = boardOf({ cols: Math.ceil(cols), rows: Math.ceil(rows) });
  return {
    w: Math.max(first.w, settled.w, NARROWEST) + 2 * (framed ? MARGIN.own : MARGIN.stock),
    top: ROOM.centre.y - ROOM.h / 2 - MARGIN.above,
    h: ROOM.h + MARGIN.above + MARGIN.below,
  };
}

/** Without its caption, which the page words in its own way. */
export function uncaptioned(scene: Scene): Scene {
  return inEveryFrame(scene, () => ({ caption: null }));
}

/** Once a round is over, the plate has all that it won, and not its last spin's part. */
export function summedUp(scene: Scene, win: number): Scene {
  return { ...scene, total: null, win: win > 0 ? { amount: win, scale: 1 } : null };
}

/** Without what stands round the grid. A medallion fades on its way there. */
export function gridAlone(scene: Scene): Scene {
  const leaving = (badge: Medallion | null): Medallion | null =>
    badge && { ...badge, alpha: badge.alpha * (1 - badge.docked) };
  return inEveryFrame(scene, ({ chosen, multiplier }) => ({
    ...{ title: "", subtitle: "", former: undefined, caption: null, total: null, readouts: [], gauges: [] },
    chosen: chosen && { ...chosen, ...leaving(chosen) },
    multiplier: leaving(multiplier),
    departing: undefined,
  }));
}

function inEveryFrame(scene: Scene, change: (scene: Scene) => Partial<Scene>): Scene {
  const leaving = scene.leaving && { ...scene.leaving, scene: inEveryFrame(scene.leaving.scene, change) };
  return { ...scene, ...change(scene), leaving };
}
