import type { Turn } from "../../events/turns.ts";
import type { AnyEvent } from "../../events/types.ts";
import { InputError } from "../../input/errors.ts";
import { evolve } from "../../state/evolve.ts";
import type { State } from "../../state/state.ts";
import type { Look } from "../look.ts";
import type { Explanation, Line } from "../view.ts";
import type { AllFacts } from "./facts.ts";
import { KERNEL_EXPLAINERS } from "./kernel.ts";
import { operationLines } from "./operations.ts";

/** Where an event stands. */
interface Setting {
  readonly turn: Turn;
  /** The state just before the event. */
  readonly before: State;
}

type Explainer = (event: AnyEvent, facts: AllFacts) => Explanation | string | undefined;

/** What an event means, and where the rules made a choice or a sum, how. The last view that has an answer gives it. */
export function explain(event: AnyEvent, { turn, before }: Setting, look: Look): Explanation {
  const { vocabulary, views } = look;
  const after = evolve(before, event, vocabulary);
  const titleOf = (id: string): string => vocabulary.titleOf(id);
  const facts = { config: vocabulary.config, turn, before, after, vocabulary, titleOf };
  const answerOf = (explainers: object): Explanation | undefined => {
    const explainer = Object.hasOwn(explainers, event.type)
      ? (explainers[event.type as never] as Explainer | undefined)
      : undefined;
    const answer = explainer?.(event, facts);
    return typeof answer === "string" ? { text: answer } : answer;
  };
  for (const view of views.toReversed()) {
    try {
      const answer = answerOf(view.explain ?? {});
      if (answer !== undefined) return checked(answer);
    } catch (error) {
      look.report(`the explanation of ${event.type}`, error);
    }
  }
  return answerOf(KERNEL_EXPLAINERS) ?? declared(event, facts);
}

/** By its wording, and what its operations did. */
function declared(event: AnyEvent, facts: AllFacts): Explanation {
  const words = facts.vocabulary.describe(event).replace(/[.!]$/, "") || event.type;
  const text = `${words.replace(/^./u, (first) => first.toUpperCase())}.`;
  const lines = operationLines(event, facts);
  return lines.length > 0 ? { text, lines } : { text };
}

function checked(explanation: Explanation): Explanation {
  const { text, lines = [] } = explanation;
  const isLine = ({ label, detail, cells = [] }: Line): boolean =>
    typeof label === "string" &&
    typeof detail === "string" &&
    cells.every(({ col, row }) => Number.isInteger(col + row));
  if (typeof text !== "string" || !lines.every(isLine)) {
    throw new InputError("it must give a text, or { text, lines }, where each line has a label and a detail as text.");
  }
  const wrong = [text, ...lines.flatMap(({ label, detail }) => [label, detail])].find((words) => /\bNaN\b/.test(words));
  if (wrong) throw new InputError(`it gave NaN, in "${wrong}".`);
  return explanation;
}
