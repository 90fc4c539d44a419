import { z } from "zod";
import { checkDistinct } from "../declare/check.ts";
import { FieldError, InputError, quote } from "../input/errors.ts";
import { inFile, parseJson } from "../input/json.ts";
import { validate } from "../input/validate.ts";
import { BET } from "./book.ts";
import { wholeTextOf, type StakeFile } from "./files.ts";

const text = z.string().min(1).max(200);
const cost = z
  .number()
  .min(1 / BET)
  .max(1_000_000);
const indexSchema = z.object({
  modes: z
    .array(z.object({ name: text, cost, events: text, weights: text }))
    .min(1)
    .max(200),
});

export type Mode = z.output<typeof indexSchema>["modes"][number];

export async function readJson<Value>(file: StakeFile, read: (value: unknown) => Value): Promise<Value> {
  const json = await wholeTextOf(file);
  return inFile(file.name, () => {
    if (json.trim() === "") throw new InputError("is empty.");
    return read(parseJson(json));
  });
}

export function readIndex(file: StakeFile): Promise<Mode[]> {
  return readJson(file, (value) => {
    const { modes } = validate(indexSchema, value);
    const names = modes.map(({ name }) => name);
    checkDistinct(names, (at) => ["modes", at, "name"]);
    modes.forEach((mode, at) => {
      for (const key of ["events", "weights"] as const) {
        if (!/^([/\\]|\w:)|(^|[/\\])\.\.([/\\]|$)|\0/.test(mode[key])) continue;
        throw new FieldError(["modes", at, key], `${quote(mode[key])} is outside the index's folder.`);
      }
    });
    return modes;
  });
}
