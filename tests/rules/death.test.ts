import { describe, expect, it } from "vitest";
import { cells, lands, ofType, only, playRound, QUIET, rolls, spinsOf, tarot } from "../support/rounds.ts";

const tarots = tarot("DEATH", 0, 1);

/** The first free spin, on a drawing whose dots are symbols that join nothing. C, K and A are COIN, KEY and ANGEL. */
function deathSpin(drawing: string, slashes = 1) {
  const loners = ["SWORD", "RING", "FLEUR", "DICE"];
  const named = { C: "COIN", K: "KEY", A: "ANGEL", W: "WILD" };
  const grid = lands(drawing)[0]!.grid.map((column, col) =>
    column.map((mark, row) => named[mark] ?? loners[(col % 2) * 2 + (row % 2)]),
  );
  return spinsOf(playRound({ tarots, grids: [{ spin: 1, grid }], draws: rolls(1, "death.slashes", slashes) }))[1]!;
}

it.each([[[0, 1]], [[0, 1, 2]]])("lasts ten spins from columns %j, and no tarot lands in them", (columns) => {
  const config = { tarots: { chancePercent: 100 } };
  const free = spinsOf(playRound({ config, tarots: tarot("DEATH", ...columns) })).slice(1);
  expect(free).toHaveLength(10);
  expect(free.flat()).not.toContainEvent("TarotLanded | MultiplierApplied");
});

it("finds a COIN cluster of 10 and a KEY cluster of 2, and slashes the top row (scenario 5)", () => {
  const grids = lands(
    `COIN COIN COIN KEY  SWORD
     COIN KEY  COIN COIN COIN
     KEY  COIN COIN COIN DICE`,
    1,
  );
  const spin = spinsOf(playRound({ tarots, grids, draws: rolls(1, "death.slashes", 1) }))[1]!;
  expect(only(spin, "ClusterFound", "ClusterSlashed", "ReapAdded")).toMatchSequence([
    "ClusterFound(symbol=COIN, cells.length=10)",
    { type: "ClusterFound", symbol: "KEY", cells: cells("0,2 1,1") },
    { type: "ClusterSlashed", symbol: "COIN", direction: "horizontal", cells: cells("0,0 1,0 2,0") },
    { type: "ReapAdded", amount: 3, reapBar: 3, threshold: 10 },
  ]);
});

describe("clusters", () => {
  it.each([
    ["more cells", "A A . . C \n . . . C . \n . . . . C", ["3,1 4,0 4,2", "0,0 1,0"]],
    ["the higher pay for five", "C C . . . \n . . . . K \n . . . . K", ["4,1 4,2", "0,0 1,0"]],
    ["the smaller least column", ". . . C C \n . . . . . \n C C . . .", ["0,2 1,2", "3,0 4,0"]],
    ["the smaller least row", "C C . . . \n . . . . . \n C C . . .", ["0,0 1,0", "0,2 1,2"]],
  ])("come in order of %s", (_, drawing, clusters) => {
    expect(only(deathSpin(drawing), "ClusterFound")).toMatchSequence(
      clusters.map((cluster) => ({ type: "ClusterFound", cells: cells(cluster) })),
    );
  });

  it("join WILD only to WILD", () => {
    expect(only(deathSpin("C W C . . \n . . . . W \n . . . W ."), "ClusterFound")).toMatchSequence([
      { type: "ClusterFound", symbol: "WILD", cells: cells("3,2 4,1") },
    ]);
  });
});

describe("a slash", () => {
  it.each([
    ["a horizontal run before a longer vertical one", "C . . . . \n C . . . . \n C C . . .", "horizontal", "0,2 1,2"],
    ["a vertical run before a longer diagonal", "C . . C . \n . C . C . \n . . C . .", "vertical", "3,0 3,1"],
    ["the longest run", "C C . . . \n . . C C C \n . . . . .", "horizontal", "2,1 3,1 4,1"],
    ["of equal runs, the one that starts first", ". . C C . \n C C . . . \n . . . . .", "horizontal", "0,1 1,1"],
    ["the longest diagonal, going up too", "C . C . . \n . C . . . \n C . . . .", "diagonal", "0,2 1,1 2,0"],
    ["down-right before up-right", ". C . . . \n C . . . . \n . C . . .", "diagonal", "0,1 1,2"],
  ] as const)("takes %s", (_, drawing, direction, run) => {
    expect(only(deathSpin(drawing), "ClusterSlashed")).toMatchSequence([
      { type: "ClusterSlashed", direction, cells: cells(run) },
    ]);
  });

  it("strikes each cluster once, so fewer fall than were rolled", () => {
    const spin = deathSpin("C C C . K \n C C C . K \n . . . . .", 3);
    expect(only(spin, "SlashesRolled", "ClusterSlashed", "ReapAdded")).toMatchSequence([
      { type: "SlashesRolled", count: 3 },
      { type: "ClusterSlashed", symbol: "COIN" },
      { type: "ReapAdded", amount: 3, reapBar: 3 },
      { type: "ClusterSlashed", symbol: "KEY" },
      { type: "ReapAdded", amount: 2, reapBar: 5 },
    ]);
  });

  it("is rolled even where there is no cluster", () => {
    const spin = spinsOf(playRound({ tarots, grids: lands(QUIET, 1) }))[1]!;
    expect(spin).toMatchSequence(["SpinStarted", ...Array(5).fill("ReelLanded"), "SlashesRolled", "SpinSettled"]);
  });

  it("leaves cells that refill in place, in position order, each because of its own slash", () => {
    const spin = deathSpin("K . . . . \n K . . . . \n C C C . .", 2);
    const [coins, keys] = ofType(spin, "ClusterSlashed").map(({ seq }) => seq);
    expect(only(spin, "CellRefilled")).toMatchSequence(
      cells("0,0 0,1 0,2 1,2 2,2").map((cell) => ({
        type: "CellRefilled",
        ...cell,
        cause: cell.row < 2 ? keys : coins,
      })),
    );
  });
});

describe("the reap bar", () => {
  /** Only COIN lands, so each spin reaps one whole row. */
  function reaped(death: object) {
    const others = ["WILD", "CUP", "KEY", "SWORD", "RING", "FLEUR", "SKULLCROSS", "DICE", "KING", "ANGEL"];
    const symbols = others.map((id) => ({ id, baseWeight: 0 }));
    const events = playRound({ config: { symbols, tarots: { priority: ["DEATH"] }, features: { death } }, tarots });
    const spins = spinsOf(events).slice(1);
    return {
      events,
      sizes: spins.map((spin) => `${spin[0]!.cols}×${spin[0]!.rows}`).join(" "),
      bars: ofType(events, "ReapAdded")
        .map(({ reapBar, threshold }) => `${reapBar}/${threshold}`)
        .join(" "),
    };
  }

  it("grows the grid at 10, 20 and 30, returns to 0, and the size lasts", () => {
    const { bars, sizes } = reaped({ spins: 13 });
    expect(bars).toBe("5/10 10/10 6/20 12/20 18/20 24/20 7/30 14/30 21/30 28/30 35/30 8/null 16/null");
    expect(sizes).toBe("5×3 5×3 6×4 6×4 6×4 6×4 7×5 7×5 7×5 7×5 7×5 8×6 8×6");
  });

  it("keeps its value where resetReapBar is false", () => {
    expect(reaped({ spins: 7, resetReapBar: false }).bars).toBe("5/10 10/10 16/20 22/20 29/30 36/30 44/null");
  });

  it("grows the grid at most once a spin", () => {
    expect(reaped({ spins: 4, thresholds: [1, 2, 3], resetReapBar: false }).sizes).toBe("5×3 6×4 7×5 8×6");
  });

  it("fills the new column and row at once, before the spin is paid", () => {
    const spin = spinsOf(reaped({ thresholds: [5] }).events)[1]!;
    expect(spin.slice(spin.findIndex(({ type }) => type === "GridExpanded"))).toMatchSequence([
      { type: "GridExpanded", cols: 6, rows: 4, reapBar: 0 },
      ...cells("0,3 1,3 2,3 3,3 4,3 5,0 5,1 5,2 5,3").map((cell) => ({ type: "CellRefilled", ...cell }) as const),
      { type: "WaysWon", count: 6 },
      "SpinSettled",
    ]);
  });
});
