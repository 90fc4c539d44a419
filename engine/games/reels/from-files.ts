import { lay, layParts, NO_CONFIG, open, within } from "../../define/raw.ts";
import { partOfSheet, readSheet, withoutReplaced } from "../../define/raw-sheets.ts";
import { reelGameOf, reelsRules, type ReelGame } from "./game.ts";

interface ReelFiles {
  /** A log's id picks its rules. */
  readonly id: string;
  /** By default, "1". */
  readonly version?: string;
  readonly title?: string;
  /** A config of the reel game. It may leave the pays and the strips to the sheets. */
  readonly config: object;
  /** The text of each CSV file, by its name. */
  readonly sheets?: Readonly<Record<string, string>>;
}

/** The reel game under a config and spreadsheets of your own, as a project's game. */
export function reelsFrom({ id, version = "1", title = id, config, sheets = {} }: ReelFiles): ReelGame {
  const read = Object.entries(sheets).map(([name, text]) => readSheet(text, name));
  const game = reelGameOf({ id, version, title, madeFrom: reelsRules.id }, [], (shape) => {
    const draft = within("config", () => lay(shape, open(shape, NO_CONFIG), config));
    const parts = read.map((sheet) => partOfSheet(shape, sheet, draft, read));
    const whole = within("config", () => layParts(shape, NO_CONFIG, [withoutReplaced(draft, parts), ...parts]));
    return { [whole.name]: whole };
  });
  return game as unknown as ReelGame;
}
