// Timings as a program gives them, checked.
import { z } from "zod";
import type { Vocabulary } from "../events/vocabulary.ts";
import { FieldError, under } from "../input/errors.ts";
import { choiceFault } from "../input/faults.ts";
import { validate } from "../input/validate.ts";
import { overrideSchema, parseCueSheet, type CueSheet } from "../timeline/cue-sheet.ts";
import type { Timings } from "../timeline/retime.ts";
import { BUILT_IN_SHEETS, builtInSheet } from "../timeline/sheets.ts";

const newTimings = z.strictObject({ cues: z.unknown().optional(), overrides: z.array(overrideSchema).optional() });

export function sheetFrom(sheet: unknown, vocabulary: Vocabulary): CueSheet | undefined {
  if (sheet === undefined) return undefined;
  if (typeof sheet !== "string") return parseCueSheet(sheet, vocabulary, { anySymbol: true });
  const builtIn = builtInSheet(sheet, vocabulary);
  if (builtIn) return builtIn;
  throw new FieldError([], `${choiceFault(sheet, BUILT_IN_SHEETS)} For a sheet's file, pass JSON.parse of its text.`);
}

export function timingsFrom(value: unknown, vocabulary: Vocabulary): Timings {
  const { cues, ...rest } = validate(newTimings, value);
  return "cues" in Object(value) ? { ...rest, cues: under(["cues"], () => sheetFrom(cues, vocabulary)) } : rest;
}
