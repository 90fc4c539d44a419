import { counted, formatNumber } from "../events/wording.ts";
import { courseOf, FRAME } from "./course.ts";
import { escape, htmlPageOf } from "./html-page.ts";
import type { Play } from "./play.ts";
import { replayCommand } from "./replay.ts";
import type { Summary } from "./summary.ts";
import { chartsOf, headlinesOf, largestWinsOf, type Chart, type Row } from "./tables.ts";

const STYLE = `
main { columns: 520px; column-gap: 16px; }
section { break-inside: avoid; }
td:last-child { width: 36%; }
i { display: block; height: 10px; border-radius: 2px; background: var(--gold); print-color-adjust: exact; }
summary { margin-top: 8px; color: var(--dim); font-size: 12px; cursor: pointer; }
details p { margin: 6px 0 0; } code { display: block; color: var(--ink); overflow-wrap: anywhere; user-select: all; }
svg { width: 100%; } text { fill: var(--dim); font-size: 11px; } line { stroke: var(--line); }
polygon { fill: var(--gold); opacity: 0.18; } polyline { fill: none; stroke: var(--gold); stroke-width: 2; }`;

/** A simulation as one HTML page, which needs no script and no other file. */
export function reportOf(play: Play, summary: Summary): string {
  const charts = [...chartsOf(play.game, summary), largestWinsOf(summary)].filter(({ rows }) => rows.length > 0);
  const extras = [play.force && "Every round is forced.", play.wand && "A wand is held."].filter(Boolean).join(" ");
  return htmlPageOf({
    title: `${play.config.name}: ${counted(summary.rounds, "simulated round")}`,
    lead: `Bet ${formatNumber(summary.totalBet)} credits, ${formatNumber(summary.bet)} a round, and won ${formatNumber(summary.totalWin)}. ${extras}`,
    headlines: headlinesOf(summary),
    style: STYLE,
    sections: [courseSection(summary), ...charts.map((chart) => chartSection(play, chart))],
  });
}

function courseSection(summary: Summary): string {
  const course = courseOf(summary);
  if (!course) return "";
  const { width, height, left, right } = FRAME;
  const ticks = [
    ...course.yTicks.map(({ at }) => `<line x1="${left}" x2="${right}" y1="${at}" y2="${at}"/>`),
    ...course.yTicks.map(({ at, label }) => `<text x="${left - 6}" y="${at + 4}" text-anchor="end">${label}</text>`),
    ...course.xTicks.map(({ at, label }) => `<text x="${at}" y="${height - 6}" text-anchor="middle">${label}</text>`),
  ];
  return `<section><h2>The return as it settles <small>by rounds played, with its 95% interval</small></h2>
<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The return by rounds played">${ticks.join("")}
<polygon points="${course.band}"/><polyline points="${course.line}"/></svg></section>`;
}

function chartSection(play: Play, { title, bars, columns, rows }: Chart): string {
  const commands = rows.map(({ label, example }) =>
    example ? `<p>${escape(label)}<code>${escape(replayCommand(play, example))}</code></p>` : "",
  );
  return `<section><h2>${escape(title)} <small>bars show ${bars}</small></h2>
<table><thead><tr>${columns.map((column) => `<th scope="col">${escape(column)}</th>`).join("")}<td></td></tr></thead>
<tbody>${rows.map(rowOf).join("\n")}</tbody></table>
<details><summary>Commands that replay these rounds</summary>${commands.join("")}</details></section>`;
}

function rowOf({ label, cells, bar }: Row): string {
  const figures = cells.map((cell) => `<td>${cell}</td>`).join("");
  return `<tr><th scope="row">${escape(label)}</th>${figures}<td><i style="width:${(bar * 100).toFixed(1)}%"></i></td></tr>`;
}
