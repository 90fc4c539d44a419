import { defineView, lerp, swell } from "arcana-engine/define";
import type game from "./arcana.game.ts";
import { CHARIOT } from "./icon.ts";

const STRIDES = 2;

export default defineView<typeof game>({
  icons: { T_CHARIOT: CHARIOT },
  features: { CHARIOT: { title: "The Chariot", numeral: "VII" } },

  /** What a build tells its player. */
  rules: {
    CHARIOT: ({ features: { chariot } }) => [
      `Awards ${chariot.spins} free spins at ×${chariot.multiplier}, in which wilds stay and walk a reel to the left.`,
      `Each wild that leaves the grid earns a laurel, and ${chariot.goal} laurels earn ${chariot.award} more spins.`,
    ],
  },

  effects: {
    /** The wilds already stand where they are going, so each is drawn back along its way, with dust behind it. */
    gallop(scene, { event, t, play }) {
      if (event.type !== "WildsWalked") return;
      play("caption");
      const leap = swell((t * STRIDES) % 1);
      for (const to of event.to) {
        const behind = 1 - t;
        scene.pose(to, { dx: behind, dy: -0.14 * leap, rotation: 0.16 * leap });
        for (const puff of [0.55, 0.8, 1.05]) {
          const at = { col: to.col + behind + puff, row: to.row + 0.34 };
          scene.glow(at, { size: lerp(0.8, 0.3, puff), alpha: swell(t) });
        }
      }
    },
  },

  explain: {
    WildsLeft: ({ cells, laurels, goal }) => ({
      text: "A wild in the first column has nowhere left to walk. It leaves the grid, and earns a laurel.",
      lines: [
        { label: "laurels so far", detail: `${laurels - cells.length}` },
        { label: "wilds that leave", detail: `+ ${cells.length}`, cells },
        {
          label: laurels >= goal ? "enough for more spins" : "laurels",
          detail: `= ${laurels} of ${goal}`,
          marked: true,
        },
      ],
    }),
  },
});
