import type { Headline } from "./tables.ts";

const STYLE = `
:root { color-scheme: dark; --paper: #100e19; --card: #181526; --ink: #e8e6f0; --dim: #a09cb4; --line: #2c2940;
  --gold: #e9c46a; }
@media print { :root { color-scheme: light; --paper: #fff; --card: #fff; --ink: #111; --dim: #555; --line: #ccc;
  --gold: #9a6b00; } }
body { margin: 0 auto; padding: 32px 24px; max-width: 1180px; background: var(--paper); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 22px; overflow-wrap: anywhere; }
h2 { margin: 0 0 8px; font-size: 15px; }
h2 small, p, dt, dd small, thead th { color: var(--dim); font-size: 12px; font-weight: 400; }
dl { display: flex; flex-wrap: wrap; gap: 12px 48px; margin: 24px 0; }
dd { margin: 0; font-size: 24px; } dd small { display: block; }
section { margin-bottom: 16px; padding: 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 2px 0 2px 14px; text-align: right; white-space: nowrap; font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; }`;

interface HtmlPage {
  readonly title: string;
  readonly lead: string;
  readonly headlines: readonly Headline[];
  /** Its own rules, after those that all pages share. */
  readonly style: string;
  /** As HTML. All else is text. */
  readonly sections: readonly string[];
}

/** A page that needs no script and no other file. */
export function htmlPageOf({ title, lead, headlines, style, sections }: HtmlPage): string {
  const figures = headlines.map(
    ({ label, value, note }) =>
      `<div><dt>${escape(label)}</dt><dd>${escape(value)}<small>${escape(note)}</small></dd></div>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${STYLE}${style}</style>
<header>
<h1>${escape(title)}</h1>
<p>${escape(lead)}</p>
<dl>${figures.join("")}</dl>
</header>
<main>
${sections.join("\n")}
</main>
</html>
`;
}

export function escape(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
