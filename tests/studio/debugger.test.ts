import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGame, matchPattern, presets, stateAt, verifyLog } from "arcana-engine";
import { turnsOf } from "../../engine/events/turns.ts";
import { stressReel } from "../../engine/game/stress-reel.ts";
import { lookOf } from "../../engine/games/built-in-views.ts";
import { vocabularyOf } from "../../engine/log/games.ts";
import { generalStateAt } from "../../engine/log/state-at.ts";
import { changesBetween, spinAround, writesOf } from "../../engine/state/provenance.ts";
import { TurnStates } from "../../engine/state/turn-states.ts";
import { explain } from "../../engine/view/index.ts";
import { finderFor } from "../../studio/debugger/breakpoints.ts";
import { forkRound, traceRound, twistInWords } from "../../studio/debugger/what-if.ts";
import { Replay } from "../../studio/playback/replay.ts";
import { playedLogs } from "../support/arbitraries.ts";
import { cells, lands, rolls, tarot } from "../support/rounds.ts";
import { slot, vocabulary } from "../support/tarot.ts";

function logOf(force) {
  const game = createGame({ seed: 1 });
  game.playRound({ force });
  return game.log;
}

function explained(log, event) {
  const turn = [...turnsOf(log.events)].findLast(([first]) => first.seq <= event.seq);
  return explain(event, { turn, before: generalStateAt(log, event.seq - 1) }, lookOf(vocabularyOf(log.header)));
}

const table = ({ lines }) => lines.map(({ label, detail }) => `${label}: ${detail}`);

const DEATH = logOf({
  tarots: tarot("DEATH", 0, 1),
  grids: lands(
    `COIN COIN CUP  KEY  SWORD
     COIN KEY  RING DICE KING
     COIN CUP  FLEUR RING ANGEL`,
    1,
  ),
  draws: rolls(1, "death.slashes", 1),
});

describe("an explanation", () => {
  it("says why each other run was passed over", () => {
    expect(table(explained(DEATH, matchPattern(DEATH, "ClusterSlashed")[0]))).toEqual([
      "2 horizontal from (0,0): chosen",
      "3 vertical from (0,0): horizontal comes first",
      "2 diagonal from (0,1): horizontal comes first",
    ]);
  });

  it("points at the run that a faulty rule should have taken", () => {
    const faulty = {
      ...matchPattern(DEATH, "ClusterSlashed")[0],
      direction: "vertical",
      cells: cells("0,0 0,1 0,2"),
    };
    expect(table(explained(DEATH, faulty))[0]).toBe("2 horizontal from (0,0): should have come first");
  });

  describe("of a cluster", () => {
    const log = logOf({
      tarots: tarot("DEATH", 0, 1),
      grids: lands(
        `COIN COIN COIN KEY  KEY
         KING KING RING DICE CUP
         KEY  KEY  CUP  RING FLEUR`,
        1,
      ),
    });
    const [, kings, rings, keys] = matchPattern(log, "ClusterFound");

    it("says why each other one is before or after it", () => {
      expect(table(explained(log, keys))).toEqual([
        "No. 1: 3 COIN at (0,0): more cells",
        "No. 2: 2 KING at (0,1): its symbol pays more",
        "No. 3: 2 RING at (2,1): its symbol pays more",
        "No. 4: 2 KEY at (0,2): this one",
        "No. 5: 2 KEY at (3,0): further right",
      ]);
    });

    it("points at a faulty order from either side of it", () => {
      const [early, late] = [
        { ...rings, seq: kings.seq },
        { ...kings, seq: rings.seq },
      ];
      const faulty = { ...log, events: log.events.with(early.seq - 1, early).with(late.seq - 1, late) };
      expect(table(explained(faulty, early))[2]).toBe("No. 3: 2 KING at (0,1): should have come first");
      expect(table(explained(faulty, late))[1]).toBe("No. 2: 2 RING at (2,1): should have come later");
    });

    it("lists its nearest rivals only, where there are many", () => {
      const reel = stressReel();
      const spin = matchPattern(reel, "SpinStarted(spin=7, cols=8)")[0];
      const found = matchPattern(reel, `ClusterFound(cause=${spin.seq})`);
      const placesAround = (place) =>
        explained(reel, found[place - 1]).lines.map(({ label }) => parseInt(label.slice(4)));
      expect([1, 17, 24].map(placesAround)).toEqual([
        [1, 2, 3, 4, 5, 6, 7],
        [14, 15, 16, 17, 18, 19, 20],
        [18, 19, 20, 21, 22, 23, 24],
      ]);
    });
  });

  it("breaks Cups' tie by position", () => {
    const log = logOf({
      grids: lands(`T_CUPS T_CUPS KEY  COIN DICE
                    T_CUPS T_CUPS COIN KEY  DICE
                    T_CUPS T_CUPS RING DICE DICE`),
    });
    expect(table(explained(log, matchPattern(log, "LowChosen")[0]))).toEqual([
      "2 COIN, from (2,1): as many, but appears later",
      "2 KEY, from (2,0): chosen",
      "1 RING, from (2,2): fewer",
    ]);
  });

  it("gives the rule by which a joker fired", () => {
    const game = createGame({ config: presets.wand, seed: 1, wand: { jokers: ["hermit"] } });
    const [fired] = matchPattern(game.playRound({ force: { tarots: tarot("FOOL", 0, 1, 2) } }), "JokerTriggered");
    expect(explained(game.log, fired).text).toMatch(/^Hermit fires for ×1.2.*the deck has four cards or fewer/);
  });

  it("names the feature that outranked another", () => {
    const log = logOf({ tarots: [...tarot("CUPS", 0, 1), ...tarot("FOOL", 2, 3)] });
    expect(table(explained(log, matchPattern(log, "TriggerSuppressed")[0])).slice(3)).toEqual([
      "4. Fool: triggered",
      "5. Cups: suppressed",
    ]);
  });

  it("finds nothing suspect in any log that the rules played", () => {
    fc.assert(
      fc.property(playedLogs, (log) => {
        const lines = log.events.slice(0, 300).flatMap((event) => explained(log, event).lines ?? []);
        expect(lines.filter(({ suspect }) => suspect)).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });
});

describe("a cell's history", () => {
  const cell = { col: 1, row: 0 };
  const spin = spinAround(DEATH.events, matchPattern(DEATH, "ClusterSlashed")[0].seq);
  const states = new TurnStates(generalStateAt(DEATH, 0), DEATH.events, vocabulary);
  const writes = writesOf(spin, (seq) => states.after(seq), cell, vocabulary).map(({ event }) => event);

  it("holds the events that wrote it, and not those that only name it", () => {
    expect(writes.map(({ type }) => type)).toEqual(["ReelLanded", "ClusterSlashed", "CellRefilled"]);
  });

  it("is where a breakpoint on the cell stops", () => {
    const stops = finderFor([{ cell }], Replay.of(DEATH))(DEATH.events);
    expect(stops.filter((seq) => seq >= spin[0].seq && seq <= spin.at(-1).seq)).toEqual(writes.map(({ seq }) => seq));
  });
});

describe("a fork", () => {
  it("changes one draw, leaves all before it, and verifies", () => {
    const [draw] = rolls(2, "death.slashes", 3);
    const fork = forkRound(slot, DEATH, { draw });
    const rolled = matchPattern(fork, "SlashesRolled")[1];
    expect(rolled.count).toBe(3);
    expect(fork.events.slice(1, rolled.seq - 1)).toEqual(DEATH.events.slice(1, rolled.seq - 1));
    expect(verifyLog(fork)).toEqual({ ok: true });
  });

  it("drops the forces of spins that no longer come", () => {
    const [grid] = lands("COIN CUP KEY RING DICE\nCOIN CUP KEY RING DICE\nCOIN CUP KEY RING DICE");
    expect(forkRound(slot, DEATH, { grid }).events[0].force).toEqual({ grids: [grid] });
  });

  it("refuses a twist that the rules can't use", () => {
    expect(() => forkRound(slot, DEATH, { draw: rolls(1, "death.slashes", 9)[0] })).toThrow(
      "9 is out of range for death.slashes",
    );
  });

  it("has no draws to offer where the log differs from the rules", () => {
    const { seq } = matchPattern(DEATH, "SlashesRolled")[0];
    const events = DEATH.events.with(seq - 1, { ...DEATH.events[seq - 1], count: 2 });
    expect(traceRound(slot, { ...DEATH, events })).toEqual({ differsAt: seq });
  });
});

it("writes a drawn cell as the events do", () => {
  const log = logOf({ tarots: tarot("LOVERS", 0, 1, 2) });
  const anchors = traceRound(slot, log).draws.filter(({ name }) => name === "lovers.anchor");
  expect(anchors.map(({ label }) => label)).toEqual(
    matchPattern(log, "AnchorPlaced").map(({ col, row }) => `(${col},${row})`),
  );
});

it("shows a cover that leaves as one change, not as all the later ones moving up", () => {
  const log = logOf({ tarots: tarot("PRIESTESS", 0, 1), draws: rolls(1, "priestess.covers", 15) });
  const [{ seq, col, row }] = matchPattern(log, "CoverFlipped | CoverRemoved");
  const changes = changesBetween(stateAt(log, seq - 1), stateAt(log, seq));
  expect(changes.filter(({ path }) => path.startsWith("spin.covers"))).toEqual([
    { path: `spin.covers[${col * 3 + row}]`, before: { col, row }, after: undefined },
  ]);
});

describe("a fork's name", () => {
  it("says which of a spin's draws went otherwise", () => {
    const draw = { spin: 0, name: "reels.stop", index: 2, value: 3 };
    expect(twistInWords({ draw, of: "reels.stop col 2", label: "3: PLUM" })).toBe("reels.stop col 2 = 3: PLUM");
    expect(twistInWords({ draw })).toBe("reels.stop = 3");
  });
});
