import { readJsonFile } from "../../engine/input/document.ts";
import { readLog } from "../../engine/log/read.ts";
import { vocabularyOf } from "../../engine/log/games.ts";
import { writeLog } from "../../engine/log/write.ts";
import { parseEffects } from "../../engine/stake/effects.ts";
import { formatFinding } from "../../engine/stake/finding.ts";
import { sourceIn, sourceOf } from "../../engine/stake/folder.ts";
import { BookImport } from "../../engine/stake/import.ts";
import { seek } from "../../engine/state/seek.ts";
import { linesOf } from "./books.ts";

/** In small pieces, so that every reader meets a piece's end in odd places. */
function fileOf(name, content, piece) {
  const bytes = Buffer.from(content);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += piece) yield bytes.subarray(at, at + piece);
  }
  return { name, size: bytes.length, bytes: pieces };
}

/** Imports a list of books, or files by their names. The log has been written and read back. */
export async function imported(given, { padding = true, events, mode, ids, piece = 61 } = {}) {
  const files = Array.isArray(given) ? { books: linesOf(given) } : given;
  const folder = { title: "game", file: (name) => (name in files ? fileOf(name, files[name], piece) : undefined) };
  const index = folder.file("index.json");
  const source = await (index ? sourceIn(folder, index, mode) : sourceOf(folder.file("books"), "books", folder));
  const effects = events ? parseEffects(readJsonFile(JSON.stringify(events, null, 2), "events.json")) : [];
  const books = new BookImport(source, { padding, effects });
  const checked = await books.check(ids);
  const turns = [];
  for await (const turn of books.turns(checked, ids)) turns.push(turn);
  const log = readLog(writeLog({ header: checked.header, events: turns.flat() }));
  const vocabulary = vocabularyOf(log.header);
  const all = (type) => log.events.filter((event) => event.type === type);
  const stateAt = ({ seq }) => seek(log, vocabulary, seq);
  const wordOf = (cell) => (cell ? [cell.symbolId, ...Object.values(cell.values ?? {})].join(":") : "·");
  const gridAt = (event) =>
    stateAt(event)
      .grid.map((reel) => reel.map(wordOf).join(" "))
      .join(" | ");
  return { books, log, vocabulary, all, stateAt, gridAt, findings: checked.findings.map(formatFinding) };
}
