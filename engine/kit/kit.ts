import type { Spin } from "../define/index.ts";
import type { EventDeclaration, RawSpin } from "../define/raw.ts";
import { LinePays } from "./lines.ts";
import { Payer } from "./payer.ts";
import { ReelWindow } from "./strips.ts";
import { LineWon } from "./wins.ts";

/** What the kit's parts keep beside a spin, so that a round allocates nothing. */
class Kit {
  readonly spin: RawSpin;
  readonly payer: Payer;
  readonly window: ReelWindow;
  private linePays: LinePays | undefined = undefined;
  /** The events that the game is known to list. There are only a few. */
  private readonly listed: EventDeclaration[] = [];

  constructor(spin: RawSpin) {
    this.spin = spin;
    this.payer = new Payer(spin);
    this.window = new ReelWindow(spin);
  }

  get lines(): LinePays {
    return (this.linePays ??= new LinePays(this.emitting(LineWon).payer));
  }

  /** The parts record for themselves, so this refuses at once what `emit` would, in a simulation too. */
  emitting(event: EventDeclaration): this {
    const { listed } = this;
    for (let at = 0; at < listed.length; at++) if (listed[at] === event) return this;
    return this.list(event);
  }

  private list(event: EventDeclaration): this {
    if (!this.spin.vocabulary.kinds.has(event.type)) {
      throw new RangeError(`the event ${event.type} is not among the events of the game or its features.`);
    }
    this.listed.push(event);
    return this;
  }
}

const kits = new WeakMap<object, Kit>();
/** One spin plays at a time, so this spares nearly every look-up. */
let last: Kit | undefined;

export function kitOf(spin: Spin<unknown>): Kit {
  return last !== undefined && last.spin === spin ? last : lookUp(spin as RawSpin);
}

function lookUp(spin: RawSpin): Kit {
  if (!kits.has(spin)) kits.set(spin, new Kit(spin));
  return (last = kits.get(spin)!);
}
