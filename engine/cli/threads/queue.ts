import { InputError, messageOf, within } from "../../input/errors.ts";
import type { LoadedInvariant } from "../../project/load.ts";
import { parseAddress, type Address } from "../../queue/address.ts";
import type { Command } from "../../queue/leader.ts";
import type { Crew } from "../../simulation/pool.ts";
import { noteLingering, warn } from "../io/exit.ts";
import { ProgressBar } from "../io/progress.ts";
import type { Setup } from "../load/setup.ts";
import { onCrew, onWorkers, playOf, type Run, type WorkerFlags } from "./workers.ts";

export interface QueueFlags extends WorkerFlags {
  /** True where the flag has no URL. */
  readonly queue?: string | true;
}

/** Runs `work` on other machines if `--queue` is given, and otherwise on this one. */
export async function onAnyWorkers<Result>(
  setup: Setup,
  flags: QueueFlags,
  { name, asks, invariant }: Omit<Command, "play"> & { readonly invariant?: LoadedInvariant | undefined },
  work: (run: Run<Crew>) => Promise<Result>,
): Promise<Result> {
  if (flags.queue === undefined) return onWorkers(setup, flags, work);
  const address = addressOf(flags);
  const { Leader, codeOf } = await loadQueue();
  if (flags.workers !== undefined) warn("with --queue no round is played here, so give --workers to arcana worker.");
  const progress = new ProgressBar();
  const say = (message: string): void => {
    progress.clear();
    progress.forgetPace();
    warn(message);
  };
  const code = await codeOf(setup.project, invariant);
  return onCrew(setup, new Leader(address, { name, asks, play: playOf(setup) }, code, say), progress, work);
}

export function addressOf({ queue }: QueueFlags): Address {
  if (typeof queue === "string") return within("--queue", () => parseAddress(queue));
  const url = process.env.ARCANA_QUEUE;
  if (!url) throw new InputError("say where Redis is, with --queue redis://HOST or in ARCANA_QUEUE.");
  return within("ARCANA_QUEUE", () => parseAddress(url));
}

export async function loadQueue(): Promise<typeof import("../../queue/index.ts")> {
  noteLingering();
  try {
    return await import("../../queue/index.ts");
  } catch (error) {
    // One is missing, or is too old to have what is imported from it.
    if (!/'(bullmq|ioredis)'/.test(messageOf(error))) throw error;
    throw new InputError(
      "a queue needs BullMQ and ioredis. Install them beside Arcana: npm install bullmq@6 ioredis@6",
    );
  }
}
