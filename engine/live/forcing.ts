import type { Turn } from "../events/turns.ts";
import type { Deal } from "../game/remote.ts";
import { messageOf } from "../input/errors.ts";
import type { ForceOrder, ForceOutcome } from "./protocol.ts";

/** Lays the studio's force over a client's next round. */
export class Forcing {
  private order: ForceOrder | undefined;
  private last: ForceOutcome | undefined;
  private readonly report: (outcome: ForceOutcome) => void;

  constructor(report: (outcome: ForceOutcome) => void) {
    this.report = report;
  }

  take(order: ForceOrder | undefined): void {
    const { last } = this;
    const isSpent = last !== undefined && last.id === order?.id;
    this.order = isSpent ? undefined : order;
    // The link broke before the studio heard of it.
    if (isSpent) this.report(last);
  }

  play(deal: Deal): Turn {
    const { order } = this;
    if (!order) return deal();
    try {
      const turn = deal(order.force);
      if (!order.keep) this.spend({ id: order.id });
      return turn;
    } catch (error) {
      // If this throws too, as for want of credits, the force was not at fault and goes on waiting.
      const turn = deal();
      this.spend({ id: order.id, refused: messageOf(error) });
      return turn;
    }
  }

  private spend(outcome: ForceOutcome): void {
    this.order = undefined;
    this.last = outcome;
    this.report(outcome);
  }
}
