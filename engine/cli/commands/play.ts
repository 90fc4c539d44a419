import { checkSpan } from "../../simulation/play.ts";
import type { GameFlags } from "../flags.ts";
import { writeOutput } from "../io/output.ts";
import { loadSetup, logOfRounds } from "../load/setup.ts";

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
