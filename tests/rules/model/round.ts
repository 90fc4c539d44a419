// A second, plain and slow copy of the game, written from docs/rules.md and docs/events.md as a port would be.
// It imports nothing of the engine's, and gives a round's events whole: their order, fields and causes.
import type { Config, RoundStarted } from "arcana-engine";
import { clustersOn, slashOf } from "./clusters.ts";
import { generator } from "./generator.ts";
import { at, byPosition, cellsOf, same, upTo, type Cell, type Grid } from "./grid.ts";
import { wildOf, winsOn } from "./pays.ts";

type Round = Pick<RoundStarted, "seed" | "round" | "betPerLine" | "force">;

export function modelRound(config: Config, { seed, round, betPerLine, force }: Round, balance: number): object[] {
  const events: object[] = [];
  const emit = (type: string, cause: number | undefined, fields: object) =>
    events.push({ seq: events.length + 1, type, ...(cause && { cause }), ...fields });

  let spin = 0;
  let started = 0;
  let grid: Grid = upTo(5).map(() => ["", "", ""]);
  let stream = generator(seed, round, 0);
  let made: string[] = [];
  /** The tarot in each column, and the seq of its TarotLanded. */
  let tarots: (string | undefined)[] = [];
  const landedAt: number[] = [];

  function draw<T>(name: string, outcomes: readonly T[], weights: readonly number[] = outcomes.map(() => 1)): T {
    let left = stream.below(weights.reduce((sum, weight) => sum + weight));
    const drawn = outcomes[weights.findIndex((weight) => (left -= weight) < 0)]!;
    const index = made.filter((earlier) => earlier === name).length;
    made.push(name);
    const forced = force?.draws?.find((it) => it.spin === spin && it.name === name && it.index === index);
    return forced ? (forced.value as T) : drawn;
  }

  const ofTiers = (...tiers: string[]) => config.symbols.filter(({ tier }) => tiers.includes(tier));
  const idsOf = (...tiers: string[]) => ofTiers(...tiers).map(({ id }) => id);
  const byWeight = (name: string, ...tiers: string[]) =>
    draw(
      name,
      idsOf(...tiers),
      ofTiers(...tiers).map(({ baseWeight }) => baseWeight),
    );
  const reelSymbol = (name: string) => byWeight(name, "WILD", "LOW", "PREMIUM");
  const premium = (name: string) => draw(name, idsOf("PREMIUM"));
  const between = (name: string, min: number, max: number) => draw(name, upTo(max + 1).slice(min));
  const countBy = (name: string, weights: readonly number[]) => draw(name, upTo(weights.length + 1).slice(1), weights);

  function oneCell(name: string, among: Cell[]): Cell {
    const indexes = among.map(({ col, row }) => col * 3 + row);
    return among[indexes.indexOf(draw(name, indexes))]!;
  }

  function someCells(name: string, among: Cell[], count: number): Cell[] {
    const taken: Cell[] = [];
    while (taken.length < count) {
      const left = among.filter((cell) => !taken.includes(cell));
      taken.push(oneCell(name, left));
    }
    return taken.sort(byPosition);
  }

  function put(type: string, cause: number, cell: Cell, symbol: string) {
    emit(type, cause, { ...cell, symbol });
    grid[cell.col]![cell.row] = symbol;
  }

  function change(type: string, cause: number, cell: Cell, to: string, more = {}) {
    emit(type, cause, { ...cell, from: at(grid, cell), to, ...more });
    grid[cell.col]![cell.row] = to;
  }

  function begin(number: number, mode: string, cause: number) {
    [spin, stream, made] = [number, generator(seed, round, number), []];
    started = emit("SpinStarted", cause, { spin, mode, cols: grid.length, rows: grid[0]!.length });
    grid = grid.map((column) => column.map(() => reelSymbol("reels.symbol")));
    tarots = [];
    const chance = Math.round(config.tarots.chancePercent * 10_000);
    if (mode !== "FEATURE_DEATH" && draw("tarots.land", [1, 0], [chance, 1_000_000 - chance]) === 1) {
      for (let left = countBy("tarots.count", config.tarots.countWeights); left > 0; left--) {
        const free = upTo(5).filter((col) => !tarots[col]);
        tarots[draw("tarots.column", free)] = byWeight("tarots.tarot", "TAROT");
      }
    }
    const forced = force?.grids?.find((it) => it.spin === spin)?.grid;
    if (forced) grid = forced.map((column) => [...column]);
    if (forced) tarots = grid.map(([top]) => idsOf("TAROT").find((id) => id === top));
    if (spin === 0 && force?.tarots) {
      if (!forced) tarots = [];
      for (const { tarotType, columns } of force.tarots) for (const col of columns) tarots[col] = tarotType;
    }
    tarots.forEach((tarot, col) => tarot && grid[col]!.fill(tarot));
  }

  function reels(covers: Cell[] = []) {
    grid.forEach((symbols, col) => {
      if (!tarots[col]) return void emit("ReelLanded", started, { col, symbols: [...symbols] });
      landedAt[col] = emit("TarotLanded", started, { col, tarotType: tarots[col] });
      for (const cover of covers) if (cover.col === col) emit("CoverRemoved", landedAt[col], cover);
    });
  }

  const claims = () =>
    config.tarots.priority
      .map((feature) => ({ feature, columns: upTo(5).filter((col) => tarots[col] === `T_${feature}`) }))
      .filter(({ columns }) => columns.length >= 2);
  const lastLanded = ({ columns }: { columns: number[] }) => landedAt[columns.at(-1)!];

  function pay(multiplier = 1, source?: string, cause?: number) {
    if (multiplier !== 1) emit("MultiplierApplied", cause, { source, factor: multiplier });
    let baseWin = 0;
    for (const { type, ...win } of winsOn(config, grid, betPerLine)) {
      emit(type, started, win);
      baseWin += win.payout;
    }
    emit("SpinSettled", started, { baseWin, multiplier, win: baseWin * multiplier });
    return baseWin * multiplier;
  }

  function fool(columns: number[], wildWeights: readonly number[], trigger: number) {
    const rolled = columns.map(() => countBy("fool.wilds", wildWeights));
    const spent = (upToColumn: number) =>
      Math.min(
        config.features.fool.wildCap,
        rolled.slice(0, upToColumn).reduce((sum, wilds) => sum + wilds, 0),
      );
    const granted = rolled.map((_, index) => spent(index + 1) - spent(index));
    const cause = emit("WildsRolled", trigger, { rolled, granted });
    columns.forEach((col, index) => {
      const freed = upTo(3).map((row) => ({ col, row }));
      const wilds = someCells("fool.cell", freed, granted[index]!);
      for (const cell of freed) {
        put("CellRevealed", cause, cell, wilds.includes(cell) ? wildOf(config) : premium("fool.premium"));
      }
    });
  }

  function cups(limit: number, trigger: number) {
    const lows = grid.flat().filter((id) => idsOf("LOW").includes(id));
    const found = (id: string) => lows.filter((low) => low === id).length;
    const symbol = lows.find((low) => lows.every((other) => found(other) <= found(low))) ?? null;
    const cells = cellsOf(grid).filter((cell) => at(grid, cell) === symbol);
    const cause = emit("LowChosen", trigger, { symbol, found: cells.length, limit });
    for (const cell of cells.slice(0, limit)) {
      change("CellConverted", cause, cell, premium("cups.premium"), { feature: "CUPS" });
    }
  }

  function lovers(count: number, trigger: number) {
    const { bondTierWeights: weights, two, threeOrMore } = config.features.lovers;
    const tier = draw("lovers.tier", ["LOW", "PREMIUM", "WILD"], [weights.LOW, weights.PREMIUM, weights.WILD]);
    const bond = byWeight("lovers.bond", tier);
    emit("BondChosen", trigger, { symbol: bond });
    const distance = (a: Cell, b: Cell) => Math.abs(a.col - b.col) + Math.abs(a.row - b.row);
    const anchors = [oneCell("lovers.anchor", cellsOf(grid))];
    const reach = count === 2 ? between("lovers.reach", 1, two.maxDistance) : undefined;
    while (anchors.length < count) {
      const free = cellsOf(grid).filter((cell) => !anchors.some(same(cell)));
      const fit = free.filter((cell) =>
        anchors.every((it) => (reach ? distance(it, cell) <= reach : distance(it, cell) >= threeOrMore.minDistance)),
      );
      anchors.push(oneCell("lovers.anchor", fit.length > 0 ? fit : free));
    }
    const last = anchors.map((anchor) => emit("AnchorPlaced", trigger, anchor)).at(-1);
    const [cols, rows] = [anchors.map(({ col }) => col).sort(), anchors.map(({ row }) => row).sort()];
    const box = { minCol: cols[0]!, maxCol: cols.at(-1)!, minRow: rows[0]!, maxRow: rows.at(-1)! };
    const cause = emit("BoxFormed", last, box);
    for (const cell of cellsOf(grid)) {
      if (cell.col < box.minCol || cell.col > box.maxCol || cell.row < box.minRow || cell.row > box.maxRow) continue;
      change("CellConverted", cause, cell, bond, { feature: "LOVERS" });
    }
  }

  function priestessSpin() {
    const { minCovers, maxCovers } = config.features.priestess;
    const symbol = byWeight("priestess.mystery", "WILD", "LOW", "PREMIUM", "TAROT");
    const covers = someCells("priestess.cell", cellsOf(grid), between("priestess.covers", minCovers, maxCovers));
    for (const cover of covers) emit("CoverPlaced", started, cover);
    reels(covers);
    for (const claim of claims()) emit("TriggerSuppressed", lastLanded(claim), { ...claim, reason: "isolation" });
    const cause = emit("MysteryChosen", started, { symbol });
    for (const cover of covers) if (!tarots[cover.col]) change("CoverFlipped", cause, cover, symbol);
  }

  let reapBar = 0;
  let lastReaped = 0;

  function deathSpin() {
    const { minSlashes, maxSlashes, thresholds, resetReapBar } = config.features.death;
    const threshold = thresholds[grid.length - 5] ?? null;
    reels();
    const clusters = clustersOn(config, grid).map((it) => ({ ...it, seq: emit("ClusterFound", started, it) }));
    const count = between("death.slashes", minSlashes, maxSlashes);
    emit("SlashesRolled", started, { count });
    const emptied = clusters.slice(0, count).flatMap(({ symbol, cells, seq }) => {
      const slash = slashOf(cells);
      const cause = emit("ClusterSlashed", seq, { symbol, ...slash });
      reapBar += slash.cells.length;
      lastReaped = emit("ReapAdded", cause, { amount: slash.cells.length, reapBar, threshold });
      return slash.cells.map((cell) => ({ cell, cause }));
    });
    emptied.sort((a, b) => byPosition(a.cell, b.cell));
    for (const { cell, cause } of emptied) put("CellRefilled", cause, cell, reelSymbol("death.refill"));
    if (threshold === null || reapBar < threshold) return;
    if (resetReapBar) reapBar = 0;
    grid = [...grid, grid[0]!.map(() => "")].map((column) => [...column, ""]);
    const cause = emit("GridExpanded", lastReaped, { cols: grid.length, rows: grid[0]!.length, reapBar });
    for (const cell of cellsOf(grid)) if (!at(grid, cell)) put("CellRefilled", cause, cell, reelSymbol("death.growth"));
  }

  function freeSpins(feature: string, spins: number, multiplier: number, trigger: number, play: () => void) {
    const mode = `FEATURE_${feature}`;
    const entered = emit("ModeEntered", trigger, { mode, spins, multiplier });
    let win = 0;
    for (const index of upTo(spins)) {
      begin(index + 1, mode, entered);
      play();
      win += pay(multiplier, feature, entered);
    }
    emit("ModeExited", entered, { mode, win });
    return win;
  }

  function spins(): number {
    begin(0, "BASE", 1);
    reels();
    const [claim, ...outranked] = claims();
    if (!claim) return pay();
    const { feature, columns } = claim;
    const size = columns.length === 2 ? "two" : "threeOrMore";
    const trigger = emit("FeatureTriggered", lastLanded(claim), { feature, count: columns.length, columns });
    for (const other of outranked) emit("TriggerSuppressed", lastLanded(other), { ...other, reason: "priority" });
    const removed = columns.map((col) => ({ col, cause: emit("TarotRemoved", trigger, { col }) }));
    const { features } = config;
    if (feature === "FOOL") {
      fool(columns, features.fool[size].wildWeights, trigger);
      return pay(features.fool[size].multiplier, feature, trigger);
    }
    for (const { col, cause } of removed) {
      for (const row of upTo(3)) put("CellRevealed", cause, { col, row }, premium("reveal.premium"));
    }
    if (feature === "CUPS") cups(features.cups[size].limit, trigger);
    if (feature === "LOVERS") lovers(columns.length, trigger);
    const paid = pay(feature === "LOVERS" ? features.lovers[size].multiplier : 1, feature, trigger);
    if (feature === "DEATH") return paid + freeSpins(feature, features.death.spins, 1, trigger, deathSpin);
    if (feature !== "PRIESTESS") return paid;
    const priestess = features.priestess[size];
    return paid + freeSpins(feature, priestess.spins, priestess.multiplier, trigger, priestessSpin);
  }

  const bet = betPerLine * config.lineBets;
  emit("RoundStarted", undefined, { seed, round, betPerLine, bet, ...(force && { force }) });
  const win = spins();
  emit("RoundEnded", 1, { win, balance: balance - bet + win });
  return events;
}
