import "../workers/no-eval.ts";
import { InputError, messageOf } from "../../engine/input/index.ts";
import { usersGame } from "../../engine/log/index.ts";
import { RuleError, type Ruleset } from "../../engine/rules/index.ts";
import { workOf, type InputOf, type JobName } from "./jobs.ts";

export interface RulesRequest {
  readonly rulesUrl: string;
  readonly name: JobName;
  readonly input: InputOf<JobName>;
}

export interface RoundInPlay {
  readonly seed: number;
  readonly round: number;
}

export interface Failure {
  readonly kind: "rule" | "input" | "bug";
  readonly message: string;
  readonly stack: string | undefined;
}

export type RulesReport =
  | { readonly playing: RoundInPlay | undefined; readonly progress: number }
  | { readonly result: unknown }
  | { readonly failure: Failure };

const report = (message: RulesReport): void => postMessage(message);
let loaded: Promise<Ruleset> | undefined;
let progress = 0;

/** Tells the page of each round before it is played, as nothing can be told from within one that never ends. */
function announcing(game: Ruleset): Ruleset {
  return {
    ...game,
    spinFor(config) {
      const spin = game.spinFor(config);
      const play = spin.play.bind(spin);
      spin.play = (round, started) => {
        report({ playing: { seed: spin.seed, round }, progress });
        return play(round, started);
      };
      return spin;
    },
  };
}

async function load(rulesUrl: string): Promise<Ruleset> {
  const module = (await import(/* @vite-ignore */ rulesUrl)) as { default: unknown };
  return announcing(usersGame(module.default));
}

onmessage = async ({ data: { rulesUrl, name, input } }: MessageEvent<RulesRequest>) => {
  try {
    const work = workOf(name, await (loaded ??= load(rulesUrl)), input);
    report({ playing: undefined, progress: (progress = 0) });
    let step = work.next();
    for (; !step.done; step = work.next()) progress = step.value;
    report({ result: step.value });
  } catch (error) {
    const kind = error instanceof RuleError ? "rule" : error instanceof InputError ? "input" : "bug";
    report({ failure: { kind, message: messageOf(error), stack: (error as Error | undefined)?.stack } });
  }
};
