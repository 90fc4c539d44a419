import { counted, formatNumber } from "../events/wording.ts";
import { courseOf, FRAME } from "./course.ts";
import type { Play } from "./play.ts";
import { replayCommand } from "./replay.ts";
import type { Summary } from "./summary.ts";
import { chartsOf, headlinesOf, largestWinsOf, type Chart, type Row } from "./tables.ts";

const STYLE = `
:root { color-scheme: dark; --ink: #e8e6f0; --dim: #a09cb4; --line: #2c2940; --gold: #e9c46a; }
body { margin: 0 auto; padding: 32px 24px; max-width: 1180px; background: #100e19; color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 22px; overflow-wrap: anywhere; }
h2 { margin: 0 0 8px; font-size: 15px; }
h2 small, p, dt, dd small, thead th { color: var(--dim); font-size: 12px; font-weight: 400; }
dl { display: flex; flex-wrap: wrap; gap: 12px 48px; margin: 24px 0; }
dd { margin: 0; font-size: 24px; } dd small { display: block; }
main { columns: 520px; column-gap: 16px; }
section { margin-bottom: 16px; padding: 16px; border: 1px solid var(--line); border-radius: 8px; background: #181526;
  break-inside: avoid; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 2px 0 2px 14px; text-align: right; white-space: nowrap; font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; }
td:last-child { width: 36%; }
i { display: block; height: 10px; border-radius: 2px; background: var(--gold); }
summary { margin-top: 8px; color: var(--dim); font-size: 12px; cursor: pointer; }
details p { margin: 6px 0 0; } code { display: block; color: var(--ink); overflow-wrap: anywhere; user-select: all; }
svg { width: 100%; } text { fill: var(--dim); font-size: 11px; } line { stroke: var(--line); }
polygon { fill: var(--gold); opacity: 0.18; } polyline { fill: none; stroke: var(--gold); stroke-width: 2; }`;

/** A simulation as one HTML page, which needs no script and no other file. */
export function reportOf(play: Play, summary: Summary): string {
  const title = escape(`${play.config.name}: ${counted(summary.rounds, "simulated round")}`);
  const headlines = headlinesOf(summary).map(
    ({ label, value, note }) => `<div><dt>${label}</dt><dd>${value}<small>${note}</small></dd></div>`,
  );
  const charts = [...chartsOf(play.game, summary), largestWinsOf(summary)].filter(({ rows }) => rows.length > 0);
  const extras = [play.force && "Every round is forced.", play.wand && "A wand is held."].filter(Boolean).join(" ");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<header>
<h1>${title}</h1>
<p>Bet ${formatNumber(summary.totalBet)} credits, ${formatNumber(summary.bet)} a round, and won ${formatNumber(summary.totalWin)}. ${extras}</p>
<dl>${headlines.join("")}</dl>
</header>
<main>
${[courseSection(summary), ...charts.map((chart) => chartSection(play, chart))].join("\n")}
</main>
</html>
`;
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

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
