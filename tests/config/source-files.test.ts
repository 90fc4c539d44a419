// Two things that a slot's existing files and code have.
import { createGame, extendConfig, matchPattern, presets, readLog, verifyLog, writeLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { arcana } from "../support/cli.ts";

const { lines } = presets;

describe("a premium of weight 0 that pools.PREMIUM leaves out", () => {
  const picture = { id: "MOON", tier: "PREMIUM", isTarot: false, baseWeight: 0, payValues: [0, 0, 9] };
  const part = { symbols: [...lines.symbols, picture], pools: lines.pools };
  const config = extendConfig(lines, part);

  /** Thirty rounds of each feature. */
  function played(rules) {
    const game = createGame({ config: rules, balance: 1e6 });
    for (const tarotType of lines.pools.TAROT) {
      for (let round = 0; round < 30; round++) game.playRound({ force: { tarotType, columns: [0, 1] } });
    }
    return game.log;
  }

  it("is only a picture: every round is as it is without it", () => {
    expect(played(config).events).toEqual(played(lines).events);
  });

  it("is revealed where the pool lists it, or where there is no pool", () => {
    const listed = extendConfig(lines, { ...part, pools: { PREMIUM: [...lines.pools.PREMIUM, "MOON"] } });
    expect(listed).toEqual(extendConfig(lines, { symbols: [picture] }));
    expect(matchPattern(played(listed), "CellRevealed(symbol=MOON)")).not.toEqual([]);
  });

  it("stays out under later layers, until it is given a weight", () => {
    expect(extendConfig(config, { lineBets: 30 }).pools).toEqual(lines.pools);
    expect(extendConfig(config, { symbols: [{ id: "MOON", baseWeight: 1 }] }).pools.PREMIUM).toContain("MOON");
  });

  it("loads from a file, and stays out in the log", () => {
    const { stdout } = arcana(["play", "--config", "-", "--force", "T_CUPS:0,3"], { input: JSON.stringify(part) });
    const log = readLog(stdout);
    expect(log.header.config).toEqual(config);
    expect(verifyLog(log)).toEqual({ ok: true });
  });
});

describe("a force of tarotType, columns and enabled", () => {
  const cups = { tarotType: "T_CUPS", columns: [0, 3] };

  function logOf(force) {
    const game = createGame();
    game.playRound({ force });
    return writeLog(game.log);
  }

  it.each([
    [{ ...cups, enabled: true }, { tarots: [cups] }],
    [cups, { tarots: [cups] }],
    [{ ...cups, enabled: false }, undefined],
    [{ tarotType: null, columns: [], enabled: false }, undefined],
  ])("%j is recorded as %j, by the library and by --force", (given, recorded) => {
    expect(logOf(given)).toBe(logOf(recorded));
    expect(arcana(["play", "--force", JSON.stringify(given)]).stdout).toBe(logOf(recorded));
  });

  it.each([
    [{ tarotType: "T_CUPS", enabled: true }, "force.columns: "],
    [{ ...cups, enabled: "yes" }, "force.enabled: "],
    [{ ...cups, tarotType: "T_CUP" }, 'Did you mean "T_CUPS"?'],
  ])("%j is refused", (force, message) => {
    expect(() => logOf(force)).toThrow(message);
  });
});
