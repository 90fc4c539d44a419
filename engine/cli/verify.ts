import type { ArcanaEvent } from "../events/types.ts";
import { counted } from "../events/wording.ts";
import { LogReader } from "../log/reader.ts";
import { Verifier, type Mismatch } from "../log/verify.ts";
import { EXIT } from "./exit.ts";
import { logBytesOf, nameOf } from "./input.ts";
import { print } from "./output.ts";
import { eventInWords, linesOf } from "./terminal.ts";

export async function run(file: string): Promise<void> {
  const name = nameOf(file);
  const verifier = new Verifier();
  const reader = new LogReader(verifier, name);
  for await (const piece of logBytesOf(file)) reader.push(piece);
  const cutOff = reader.end();
  const { mismatch, rounds, events } = verifier;
  const kept = events > 0 ? "All that is kept matches." : "Nothing was checked.";
  const findings = [
    ...(mismatch ? mismatchLines(name, mismatch) : []),
    ...(cutOff ? [`${name}: ${cutOff.message}${mismatch ? "" : ` ${kept}`}`] : []),
  ];
  const verdict =
    events > 0
      ? `${name} matches today's rules: ${counted(rounds, "round")}, ${counted(events, "event")}.`
      : `${name} has a header and no rounds, so nothing was checked.`;
  if (findings.length > 0) process.exitCode = EXIT.finding;
  await print(linesOf(findings.length > 0 ? findings : [verdict]));
}

function mismatchLines(name: string, { seq, recorded, expected, refusal }: Mismatch): string[] {
  const side = (label: string, event: ArcanaEvent | undefined, otherwise: string): string[] =>
    event ? [`  ${label}  ${eventInWords(event)}`, `          ${JSON.stringify(event)}`] : [`  ${label}  ${otherwise}`];
  return [
    `${name} first differs from today's rules at seq ${seq}.`,
    ...side("log:  ", recorded, "nothing more from this command"),
    ...side("rules:", expected, refusal === undefined ? "nothing more from this command" : `refused: ${refusal}`),
  ];
}
