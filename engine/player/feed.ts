import type { Turn } from "../events/turns.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { under } from "../input/errors.ts";
import type { AnyHeader } from "../log/header.ts";
import { Follower } from "../log/possible.ts";
import { startAfter } from "../state/seek.ts";
import type { Start } from "../state/state.ts";

/** Gathers events into turns, and checks them as a log's are. Any round may follow any other. */
export class Feed {
  private readonly header: AnyHeader;
  private readonly vocabulary: Vocabulary;
  /** After the turns that have been given out. */
  private start: Start;
  private follower: Follower | undefined;
  private gathered: AnyEvent[] = [];

  constructor(header: AnyHeader, vocabulary: Vocabulary, start: Start) {
    this.header = header;
    this.vocabulary = vocabulary;
    this.start = start;
  }

  /** The turns that these events complete. A fault throws a FieldError, and drops the round that it is in. */
  *turnsIn(values: readonly unknown[]): Generator<Turn> {
    for (const [at, value] of values.entries()) {
      const event = under([at], () => this.check(value));
      this.gathered.push(event);
      // Only the event after it says where a command between rounds ends, and that is not waited for.
      const isLast = event.type === "RoundEnded" || !("cause" in Object(values[at + 1]));
      if (isLast && !this.follower!.inRound) yield this.takeGathered();
    }
  }

  private check(value: unknown): AnyEvent {
    const follower = (this.follower ??= new Follower({ ...this.header, start: this.start }));
    try {
      const event = this.vocabulary.parse(value);
      if (!follower.inRound) follower.position = event.seq - 1;
      follower.follow(event);
      return event;
    } catch (error) {
      this.follower = undefined;
      this.gathered = [];
      throw error;
    }
  }

  private takeGathered(): Turn {
    const turn = this.gathered;
    this.gathered = [];
    this.start = startAfter(this.start, turn, this.vocabulary);
    return turn;
  }
}
