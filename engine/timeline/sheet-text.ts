import { inlineJson } from "../input/format-json.ts";
import { sameJson } from "../input/same-json.ts";
import type { Cue, CueSheet } from "./cue-sheet.ts";

/** A sheet as a file, with a cue on each line, and each track of keyframes on one of its own. */
export function sheetText({ cues, ...head }: CueSheet & { readonly $schema?: unknown }): string {
  const lines = cues.map((cue) => `    ${cueText(cue)}`);
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cues": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

function cueText({ keyframes, ...cue }: Cue): string {
  if (!keyframes) return inlineJson(cue);
  const fields = Object.entries(keyframes).filter(([, value]) => value !== undefined);
  const lines = fields.map(([name, value]) => `      "${name}": ${inlineJson(value)}`);
  return `${inlineJson(cue).slice(0, -2)}, "keyframes": {\n${lines.join(",\n")}\n    } }`;
}

export function sameSheet(one: CueSheet, other: CueSheet | undefined): boolean {
  return sameJson(one, other);
}

/** One way in which two sheets differ. A side that lacks the cue or the field has no text. */
interface SheetDifference {
  readonly what: string;
  readonly one: string | undefined;
  readonly other: string | undefined;
}

export function sheetDifferences(one: CueSheet, other: CueSheet): SheetDifference[] {
  const differences: SheetDifference[] = [];
  const compare = (what: string, ...sides: unknown[]): void => {
    const [a, b] = sides.map((side) => (side === undefined ? undefined : inlineJson(side)));
    if (a !== b) differences.push({ what, one: a, other: b });
  };
  compare("The sheet's name", one.name, other.name);
  for (const name of new Set([...one.cues, ...other.cues].map((cue) => cue.name))) {
    const [a, b] = [one, other].map(({ cues }) => cues.find((cue) => cue.name === name));
    if (!a || !b) compare(`${name}: the whole cue`, a?.pattern, b?.pattern);
    else for (const key of Object.keys({ ...a, ...b }) as (keyof Cue)[]) compare(`${name}: ${key}`, a[key], b[key]);
  }
  return differences;
}
