import { untrack } from "svelte";
import { messageOf } from "../../../engine/input/index.ts";
import type { Traced } from "../../debugger/what-if.ts";
import type { Games } from "../project/games.svelte.ts";
import type { Now } from "../now.svelte.ts";
import type { Rules } from "../project/rules.svelte.ts";

interface Parts {
  readonly games: Games;
  readonly now: Now;
  readonly rules: Rules;
}

const MAY_HANG = "These rules got stuck before, so they are not played unasked.";

/** The draws of the playhead's round. */
export class Tracing {
  /** Absent while the round is being played again. */
  trace: Traced | { readonly failure: string } | undefined = $state.raw();

  private job: AbortController | undefined;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** For an effect, which then runs again for another round or other rules. Gives what cancels it. */
  follow(): () => void {
    const { games, now, rules } = this.parts;
    const [game, isRound] = [games.current, now.turn[0]?.type === "RoundStarted"];
    untrack(() => {
      this.trace = undefined;
      if (!game || !isRound) return;
      if (rules.mayHang(game)) this.trace = { failure: MAY_HANG };
      else void this.retry();
    });
    return () => this.job?.abort();
  }

  async retry(): Promise<void> {
    const { now, rules } = this.parts;
    this.job?.abort();
    const { signal } = (this.job = new AbortController());
    this.trace = undefined;
    const trace = await rules
      .trace(now.replay, now.turnIndex, { signal })
      .catch((error: unknown) => ({ failure: messageOf(error) }));
    if (!signal.aborted) this.trace = trace;
  }
}
