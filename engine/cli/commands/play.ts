import type { AnyForce } from "../../events/force.ts";
import { InputError } from "../../input/errors.ts";
import { LineBuffer } from "../../log/line-buffer.ts";
import { newHeader } from "../../log/log.ts";
import { headerLine } from "../../log/write.ts";
import { Table } from "../../rules/table.ts";
import { checkSpan, startFor } from "../../simulation/play.ts";
import type { GameFlags } from "../flags.ts";
import { BATCH_LENGTH, writeOutput } from "../io/output.ts";
import { loadSetup, type Setup } from "../load/setup.ts";

interface PlayFlags extends GameFlags {
  readonly rounds: number;
  readonly out?: string;
}

export async function run(flags: PlayFlags): Promise<void> {
  const setup = await loadSetup(flags);
  checkSpan({ from: setup.from, count: flags.rounds });
  await writeOutput(flags.out, logOfRounds(setup, countFrom(setup.from, flags.rounds), flags.rounds));
}

function* countFrom(first: number, count: number): Generator<number> {
  for (let done = 0; done < count; done++) yield first + done;
}

/**
 * The text of a log of the `count` rounds with these numbers. By default, it starts with enough credits to lose them all.
 * `forces` gives some rounds another force than the setup's.
 */
export function* logOfRounds(
  setup: Setup,
  rounds: Iterable<number>,
  count: number,
  forces?: ReadonlyMap<number, AnyForce | undefined>,
): Generator<string | Uint8Array> {
  const { game, config, seed, betPerLine, buy, force, balance, wand } = setup;
  const header = newHeader(game, config, balance === undefined ? startFor(setup, count) : { balance, wand });
  const table = new Table(game, config, header.start);
  const lines = new LineBuffer();
  yield headerLine(header);
  for (const round of rounds) {
    try {
      const own = forces?.has(round) ? forces.get(round) : force;
      lines.add(table.run({ type: "PlayRound", seed, round, betPerLine, buy, force: own }));
    } catch (error) {
      const fault = setup.blame(error);
      if (!(fault instanceof InputError) || count === 1 || fault.message.includes(`round ${round}`)) throw fault;
      throw new InputError(`round ${round}: ${fault.message}`);
    }
    if (lines.size >= BATCH_LENGTH) yield lines.takeBytes();
  }
  yield lines.takeBytes();
}
