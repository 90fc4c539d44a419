// Puts a game's PAR sheet together.
import { counted, formatNumber } from "../events/wording.ts";
import { inlineJson } from "../input/format-json.ts";
import { ENGINE } from "../log/format.ts";
import { total } from "../rules/total.ts";
import { betOf, type Play } from "../simulation/play.ts";
import type { Pool } from "../simulation/pool.ts";
import type { Watch } from "../simulation/simulate.ts";
import { configPagesOf } from "./config-pages.ts";
import { measure, type Measurement } from "./measure.ts";
import { Odds } from "./odds.ts";
import { paysTable, returnTable, triggersTable } from "./pays.ts";
import { plain, whole, type Cell, type Page, type Sheet, type Table } from "./sheet.ts";
import { distributionTable, figuresTable, headlinesOf, largestWinTable, rangeTable } from "./wins.ts";

/** A bought round has many spins, and varies far less for its cost. */
const BOUGHT_SHARE = 0.1;

/** The sheet of ordinary rounds, and of bought ones where the config sells any. A run that is ended early has none. */
export async function parSheetOf(
  pool: Pool,
  play: Play,
  rounds: number,
  { signal, onProgress }: Watch<number> = {},
): Promise<Sheet | undefined> {
  const sells = play.config.buy !== undefined;
  const during = (from: number, length: number): Watch<number> => ({
    signal,
    onProgress: (done) => onProgress?.(from + done * length),
  });
  const ordinary = await measure(pool, play, rounds, during(0, sells ? 0.5 : 1));
  if (!ordinary) return undefined;
  const bought = sells
    ? await measure(pool, { ...play, buy: true }, Math.ceil(rounds * BOUGHT_SHARE), during(0.5, 0.5))
    : undefined;
  if (sells && !bought) return undefined;

  const { game, config, seed } = play;
  const odds = new Odds(ordinary);
  const pages = [
    ...pagesOf(ordinary, odds, await gameTable(play)),
    ...(bought ? pagesOf(bought, new Odds(bought)).map(asBought) : []),
    ...configPagesOf(play),
  ];
  return {
    title: `PAR sheet: ${game.title}${config.name === game.id ? "" : `, ${config.name}`}`,
    lead: `Game ${game.id}, version ${game.version}. Config ${config.name}. Seed ${seed}, ${counted(roundsOf(ordinary), "round")}.`,
    headlines: headlinesOf(odds),
    pages: pages
      .map(({ name, tables }) => ({
        name,
        tables: tables.filter(({ rows }) => rows.length > 0).map(withoutEmptyColumns),
      }))
      .filter(({ tables }) => tables.length > 0),
  };
}

function pagesOf(measured: Measurement, odds: Odds, ...more: Table[]): Page[] {
  return [
    {
      name: "Summary",
      tables: [figuresTable(odds), returnTable(odds), triggersTable(odds), ...more, methodTable(measured)],
    },
    { name: "Pays", tables: [paysTable(odds, measured.exact?.cycle)] },
    { name: "Wins", tables: [distributionTable(odds), rangeTable(odds), largestWinTable(odds)] },
  ];
}

/** Such as the intervals of a table that is all exact. */
function withoutEmptyColumns(table: Table): Table {
  const { columns, rows } = table;
  if (!columns) return table;
  const kept = [...columns.keys()].filter((at) => rows.some(({ cells }) => (cells[at] ?? null) !== null));
  return {
    ...table,
    columns: kept.map((at) => columns[at]!),
    rows: rows.map((row) => ({ ...row, cells: kept.map((at) => row.cells[at] ?? null) })),
  };
}

function asBought({ name, tables }: Page): Page {
  const retitled = tables.map((table) => ({ ...table, title: `Bought round: ${table.title.toLowerCase()}` }));
  return { name: `Buy ${name.toLowerCase()}`, tables: retitled };
}

function roundsOf({ groups }: Measurement): number {
  return total(groups, ({ audit }) => audit.rounds);
}

function factsOf(title: string, facts: readonly (readonly [string, Cell | undefined])[]): Table {
  return { title, rows: facts.flatMap(([label, value]) => (value ? [{ cells: [label, value] }] : [])) };
}

async function gameTable({ game, config, wand }: Play): Promise<Table> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(config)));
  return factsOf("The game", [
    ["Title", game.title],
    ["Id", game.id],
    ["Version", game.version],
    ["Config", config.name],
    ["Config's SHA-256", Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("")],
    ["Cap on a win, in ordinary bets", whole(config.maxWin)],
    ["Wand held", wand && inlineJson({ deck: wand.deck, jokers: wand.jokers })],
    ["Arcana's version", ENGINE],
  ]);
}

function methodTable(measured: Measurement): Table {
  const { play, exact, inexact, isWalked, groups } = measured;
  const { buy } = play.config;
  const sampling = groups[0]!.stratum
    ? `Each of ${groups.length} kinds of round is forced, and weighted by its exact chance.`
    : "Plain rounds, from round 1.";
  const closed = exact?.method ?? `None. ${inexact?.because ?? "This game has no closed form."}`;
  const walked = "All. Every outcome of the round's draws was played once, and weighted by its chance.";
  return factsOf("Method", [
    ["A bet, in line bets", whole(betOf(play) / play.betPerLine)],
    [
      "The bet",
      play.buy ? `Here a bet is the price of a bought round: ${formatNumber(buy!.cost)} ordinary bets.` : undefined,
    ],
    ["Cycle of the base game", whole(exact?.cycle)],
    ["Seed", plain(play.seed)],
    ["Rounds played", whole(roundsOf(measured))],
    ["Exact figures", isWalked ? walked : closed],
    [
      "Sampled figures",
      isWalked
        ? undefined
        : `${sampling} Each ± is half of a 95% interval. It comes from the sample's own spread, so it says nothing of a pay that was not seen.`,
    ],
    ["Rounding", "No figure is rounded before it is added, so those shown may miss their total in the last digit."],
  ]);
}
