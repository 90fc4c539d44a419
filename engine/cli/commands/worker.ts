// `arcana worker`. The script of a thread is threads/worker.ts.
import { availableParallelism } from "node:os";
import type { InputError } from "../../input/errors.ts";
import type { ProjectFlags } from "../flags.ts";
import { EXIT, warn } from "../io/exit.ts";
import { loadGame } from "../load/game.ts";
import { loadInvariant } from "../load/invariant.ts";
import { addressOf, loadQueue, type QueueFlags } from "../threads/queue.ts";
import { poolOf } from "../threads/workers.ts";

interface MachineFlags extends ProjectFlags, QueueFlags {
  readonly invariant?: string;
}

export async function run(flags: MachineFlags): Promise<void> {
  const address = addressOf(flags);
  const { Lanes, Machine, codeOf } = await loadQueue();
  const { project } = await loadGame(flags);
  const invariant = flags.invariant === undefined ? undefined : await loadInvariant(flags.invariant);
  const code = await codeOf(project, invariant);
  const lanes = new Lanes(flags.workers ?? availableParallelism(), () => poolOf(1));

  let stop!: (fault?: InputError) => void;
  const stopped = new Promise<InputError | undefined>((resolve) => (stop = resolve));
  const machine = new Machine({ address, lanes, code, say: warn, onRefused: stop });
  // These stay to the end, which is a moment away: under npx one Ctrl-C can arrive twice.
  process.on("SIGTERM", () => stop());
  process.on("SIGINT", () => {
    process.exitCode = EXIT.interrupted;
    stop();
  });
  const fault = await stopped;
  await machine.close();
  if (fault) throw fault;
}
