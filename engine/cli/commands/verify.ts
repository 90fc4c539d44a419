import type { AnyEvent } from "../../events/types.ts";
import type { Vocabulary } from "../../events/vocabulary.ts";
import { counted } from "../../events/wording.ts";
import { vocabularyOf } from "../../log/games.ts";
import type { AnyHeader } from "../../log/header.ts";
import { LogReader } from "../../log/reader.ts";
import { playableConfig } from "../../log/table.ts";
import { Verifier, type Mismatch } from "../../log/verify.ts";
import { vocabularyFor } from "../../rules/ruleset.ts";
import type { ProjectFlags } from "../flags.ts";
import { EXIT } from "../io/exit.ts";
import { nameOf } from "../io/input.ts";
import { print } from "../io/output.ts";
import { eventInWords, linesOf } from "../io/terminal.ts";
import { loadGameAtHand, type GameAtHand } from "../load/game.ts";
import { logBytesOf } from "../load/log.ts";

/** Says what a command's user must hear of the log's rules, and keeps the words of both sides. */
class CommandVerifier extends Verifier {
  words: Words | undefined;
  private readonly atHand: GameAtHand;

  constructor(atHand: GameAtHand) {
    super(atHand.game);
    this.atHand = atHand;
  }

  override header(header: AnyHeader): void {
    const rules = this.atHand.rulesOf(header);
    super.header(header);
    this.words = { log: vocabularyOf(header, rules), rules: vocabularyFor(rules, playableConfig(header, rules)) };
  }
}

type Words = Readonly<Record<"log" | "rules", Vocabulary>>;

export async function run(file: string, flags: ProjectFlags): Promise<void> {
  const name = nameOf(file);
  const verifier = new CommandVerifier(await loadGameAtHand(flags));
  const reader = new LogReader(verifier, name);
  for await (const piece of logBytesOf(file)) reader.push(piece);
  const cutOff = reader.end();
  const { mismatch, rounds, events } = verifier;
  const kept = events > 0 ? "All that is kept matches." : "Nothing was checked.";
  const findings = [
    ...(mismatch ? mismatchLines(name, mismatch, verifier.words!) : []),
    ...(cutOff ? [`${name}: ${cutOff.message}${mismatch ? "" : ` ${kept}`}`] : []),
  ];
  const verdict =
    events > 0
      ? `${name} matches today's rules: ${counted(rounds, "round")}, ${counted(events, "event")}.`
      : `${name} has a header and no rounds, so nothing was checked.`;
  if (findings.length > 0) process.exitCode = EXIT.finding;
  await print(linesOf(findings.length > 0 ? findings : [verdict]));
}

function mismatchLines(name: string, { seq, recorded, expected, refusal }: Mismatch, words: Words): string[] {
  const side = (label: string, event: AnyEvent | undefined, vocabulary: Vocabulary, otherwise: string): string[] =>
    event
      ? [`  ${label}  ${eventInWords(event, vocabulary)}`, `          ${JSON.stringify(event)}`]
      : [`  ${label}  ${otherwise}`];
  return [
    `${name} first differs from today's rules at seq ${seq}.`,
    ...side("log:  ", recorded, words.log, "nothing more from this command"),
    ...side(
      "rules:",
      expected,
      words.rules,
      refusal === undefined ? "nothing more from this command" : `refused: ${refusal}`,
    ),
  ];
}
