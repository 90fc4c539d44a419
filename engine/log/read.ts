import { parseConfig } from "../config/parse.ts";
import { eventSchema } from "../events/schema.ts";
import { within } from "../input/errors.ts";
import { validate } from "../input/validate.ts";
import { headerSchema } from "./header.ts";
import type { Log } from "./log.ts";

export function readLog(input: string | Uint8Array): Log {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const [first = "", ...lines] = text.trimEnd().split("\n");
  const header = within("line 1", () => validate(headerSchema, JSON.parse(first)));
  const events = lines.map((line, at) => within(`line ${at + 2}`, () => validate(eventSchema, JSON.parse(line))));
  return { header: { ...header, config: parseConfig(header.config) }, events };
}
