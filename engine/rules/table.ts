import { NO_WAND } from "../config/shape.ts";
import type { AnyConfig } from "../declare/config.ts";
import { LIMITS } from "../declare/limits.ts";
import type { Turn } from "../events/turns.ts";
import { InputError } from "../input/errors.ts";
import type { Start } from "../state/state.ts";
import type { Caster } from "../wand/caster.ts";
import type { AddCredits, Command, PlayRound } from "./commands.ts";
import { costOf } from "./cost.ts";
import { checkWhole, exactAmount } from "./faults.ts";
import type { Steer, Trace } from "./forcing.ts";
import { Recorder } from "./recorder.ts";
import type { Ruleset } from "./ruleset.ts";
import type { RawSpin } from "./spin.ts";

/**
 * Commands in, events out, with no Immer: the game, the commands and `verify` all play through here.
 * It keeps what outlives a round. A command that is refused changes nothing.
 */
export class Table {
  balance: number;
  /** The `seq` of the last event. */
  position: number;
  readonly spin: RawSpin;

  /** `config` has been checked, and so has the shape of any force. */
  constructor(game: Ruleset, config: AnyConfig, start: Start, position = 0) {
    this.spin = game.spinFor(config);
    this.spin.holdWand(start.wand);
    this.balance = start.balance;
    this.position = position;
  }

  run(command: Command, trace?: Trace, steer?: Steer): Turn {
    const log = new Recorder(this.position + 1);
    switch (command.type) {
      case "PlayRound":
        if (this.spin.wand) this.spin.wand.allOrNothing(() => this.playRound(command, log, trace, steer));
        else this.playRound(command, log, trace, steer);
        break;
      case "AddCredits":
        this.addCredits(command, log);
        break;
      case "AddCard":
        this.wand().addCard(command.id, log);
        break;
      case "RemoveCard":
        this.wand().removeCard(command.id, log);
        break;
      case "AddJoker":
        this.wand().addJoker(command.id, log);
        break;
      case "RemoveJoker":
        this.wand().removeJoker(command.id, log);
        break;
      default:
        command satisfies never;
    }
    this.position += log.events.length;
    return log.events;
  }

  /** The events that a round would give. It changes nothing. */
  preview(command: PlayRound, steer?: Steer): Turn {
    const { balance, position } = this;
    const known = this.spin.wand?.state.discoveries.length ?? 0;
    const turn = this.run(command, undefined, steer);
    this.balance = balance;
    this.position = position;
    this.spin.wand?.state.discoveries.splice(known);
    return turn;
  }

  private wand(): Caster {
    if (!this.spin.wand) throw new InputError(NO_WAND);
    return this.spin.wand;
  }

  private addCredits({ amount }: AddCredits, log: Recorder): void {
    checkWhole("amount", amount, 1);
    this.balance = exactAmount(this.balance + amount, "the balance");
    log.record("CreditsAdded", undefined, { amount });
  }

  private playRound(
    { seed, round, betPerLine, buy = false, force }: PlayRound,
    log: Recorder,
    trace?: Trace,
    steer?: Steer,
  ): void {
    const { spin } = this;
    checkWhole("seed", seed, 0, LIMITS.seed);
    checkWhole("round", round, 1);
    checkWhole("betPerLine", betPerLine, 1);
    const bet = costOf(spin.config, betPerLine, buy);
    if (bet > this.balance) {
      throw new InputError(`not enough credits for round ${round}: the bet is ${bet} and the balance ${this.balance}.`);
    }
    spin.seed = seed;
    spin.betPerLine = betPerLine;
    spin.bought = buy;
    spin.forcing = force || trace || steer ? spin.forcingOf(force, trace) : undefined;
    if (steer) spin.forcing!.steerBy(steer);
    spin.log = log;

    const event = { seq: log.next, type: "RoundStarted", seed, round, betPerLine, bet } as const;
    const started = log.add(buy || force ? { ...event, ...(buy && { buy }), ...(force && { force }) } : event);
    let win: number;
    try {
      win = spin.play(round, started);
    } catch (error) {
      throw spin.blame(error);
    }
    this.balance = exactAmount(this.balance - bet + win, "the balance");
    log.add({ seq: log.next, type: "RoundEnded", cause: started, win, balance: this.balance });
  }
}
