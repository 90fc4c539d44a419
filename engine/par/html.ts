import { escape, htmlPageOf } from "../simulation/html-page.ts";
import { textColumnsOf, textOf, type Page, type Row, type Sheet, type Table } from "./sheet.ts";

const STYLE = `
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-bottom: 16px; } a { color: var(--gold); }
h2 { margin: 0; } section p { margin: 0; } table { margin-top: 8px; }
article { display: flex; flex-wrap: wrap; gap: 0 16px; } section { flex: 1 1 auto; max-width: 100%; box-sizing: border-box; }
section p { width: 0; min-width: 100%; }
thead th { position: sticky; top: 0; background: var(--card); box-shadow: 0 1px var(--line); }
.text { text-align: left; } td:first-child { padding-left: 0; }
td:not(.text) + td.text, th:not(.text) + th.text { padding-left: 28px; }
tbody tr:hover { background: var(--line); }
.total > * { font-weight: 600; border-top: 1px solid var(--line); padding-bottom: 8px; }
.facts { flex-basis: 480px; } .facts th { width: 1%; color: var(--dim); vertical-align: top; }
.facts td { text-align: left; white-space: normal; overflow-wrap: anywhere; }
@media (max-width: 1100px) { section { overflow-x: auto; } }
@page { size: A4 landscape; margin: 12mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 11px; line-height: 1.35; } nav { display: none; } dl { margin: 12px 0; }
  h2 { font-size: 13px; } p, thead th { font-size: 10px; } h2, section p { break-after: avoid; } tr { break-inside: avoid; }
  article { display: block; } thead th { position: static; box-shadow: none; border-bottom: 1px solid var(--line); }
  section { padding: 0; border: 0; overflow: visible; } section.short { break-inside: avoid; }
  table { width: auto; min-width: 60%; }
}`;

/** In print, a table of more rows may run over a page's end. */
const SHORT = 25;

/** The sheet as one HTML page, which needs no script and no other file. */
export function htmlOf({ title, lead, headlines, pages }: Sheet): string {
  const idOf = ({ name }: Page): string => name.toLowerCase().replaceAll(" ", "-");
  const links = pages.map((page) => `<a href="#${idOf(page)}">${page.name}</a>`);
  const articles = pages.map(
    (page) => `<article id="${idOf(page)}">${page.tables.map(sectionOf).join("\n")}</article>`,
  );
  return htmlPageOf({ title, lead, headlines, style: STYLE, sections: [`<nav>${links.join("")}</nav>`, ...articles] });
}

function sectionOf(table: Table): string {
  const { title, note, columns, rows } = table;
  const classes = textColumnsOf(table).map((isText) => (isText ? ' class="text"' : ""));
  const headings = columns?.map((column, at) => `<th scope="col"${classes[at]}>${escape(column)}</th>`);
  const rowOf = ({ cells, isTotal }: Row): string => {
    const texts = Array.from(columns ?? cells, (_, at) => escape(textOf(cells[at])));
    const tags = texts.map((text, at) =>
      at === 0 ? `<th scope="row" class="text">${text}</th>` : `<td${classes[at] ?? ""}>${text}</td>`,
    );
    return `<tr${isTotal ? ' class="total"' : ""}>${tags.join("")}</tr>`;
  };
  const kinds = [rows.length <= SHORT ? "short" : "long", ...(columns ? [] : ["facts"])];
  return `<section class="${kinds.join(" ")}"><h2>${escape(title)}</h2>${note ? `<p>${escape(note)}</p>` : ""}
<table>${headings ? `<thead><tr>${headings.join("")}</tr></thead>` : ""}
<tbody>${rows.map(rowOf).join("\n")}</tbody></table></section>`;
}
