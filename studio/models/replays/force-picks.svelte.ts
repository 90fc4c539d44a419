import type { AnyConfig } from "../../../engine/declare/index.ts";
import type { AnyForce } from "../../../engine/events/index.ts";
import { InputError, readWholeNumber } from "../../../engine/input/index.ts";
import type {
  CardControl,
  ColumnsControl,
  ForceCard,
  ForceControl,
  NumbersControl,
  Ruleset,
} from "../../../engine/rules/index.ts";
import type { Drafts } from "../../ui/drafts.svelte.ts";

export interface Subject {
  /** Absent where its rules are not at hand. */
  readonly game: Ruleset | undefined;
  readonly config: AnyConfig;
}

type Picked = readonly (string | number | null)[];

/** What is picked in a game's force controls. Each game has its own picks, and one that a config lacks counts as none. */
export class ForcePicks {
  readonly controls: readonly ForceControl[] = $derived.by(() => {
    const { game, config } = this.subject();
    return game?.forces.controls(config) ?? [];
  });

  readonly force: AnyForce | undefined = $derived.by(() => {
    const parts = this.controls.map((control) => this.partOf(control)).filter(Boolean);
    return parts.length > 0 ? (Object.assign({}, ...parts) as AnyForce) : undefined;
  });

  private picked: Readonly<Record<string, Picked>> = $state.raw({});
  private cleared: Readonly<Record<string, Picked>> = {};
  private taken: string | undefined = $state();
  private readonly subject: () => Subject;
  private readonly drafts: () => Drafts;
  private readonly name: string;

  /** `name` keeps the text that is typed in its controls apart from that of other picks. */
  constructor(subject: () => Subject, drafts: () => Drafts, name = "spin") {
    this.drafts = drafts;
    this.subject = subject;
    this.name = name;
  }

  /** Why a number that is typed can't be used. Nothing is to be played until it is mended. */
  get fault(): string | undefined {
    return this.fields.map((field) => this.drafts().faultOf(field)).find(Boolean);
  }

  private get fields(): { key: string }[] {
    return this.controls.flatMap((control) =>
      control.kind === "numbers" ? control.slots.map((_, slot) => ({ key: this.keyOfSlot(control, slot) })) : [],
    );
  }

  keyOfSlot(control: NumbersControl, slot: number): string {
    return `${this.keyOf(control)}: ${slot}`;
  }

  keyOf({ label }: ForceControl): string {
    return `${this.name} ${this.subject().game?.id} ${label}`;
  }

  /** The card on each column, or the one card that is picked. */
  cardsIn(control: CardControl | ColumnsControl): (ForceCard | undefined)[] {
    const picked = this.picked[this.keyOf(control)];
    const length = control.kind === "card" ? 1 : control.cols;
    return Array.from({ length }, (_, at) => control.cards.find(({ id }) => id === picked?.[at]));
  }

  numbersIn(control: NumbersControl): (number | null)[] {
    const picked = this.picked[this.keyOf(control)];
    return control.slots.map(({ min, max }, at) => {
      const number = picked?.[at];
      return typeof number === "number" && number >= min && number <= max ? number : null;
    });
  }

  /** The card that a click on a column puts there. */
  inHand(control: ColumnsControl): ForceCard | undefined {
    const { cards } = control;
    return cards.find(({ id }) => id === this.taken) ?? this.cardsIn(control).find(Boolean) ?? cards[0];
  }

  /** Takes a card in hand, to mix it with what is on the columns. */
  take(id: string): void {
    this.taken = id;
  }

  /** Forces a card in the place of any others. Picking it again lets go of it. */
  pick(control: CardControl | ColumnsControl, id: string): void {
    const placed = this.cardsIn(control);
    const isPlaced = placed.some((card) => card?.id === id);
    if (control.kind === "card") return this.put(control, isPlaced ? [] : [id]);
    const again = isPlaced && this.inHand(control)?.id === id;
    const columns = placed.flatMap((card, col) => (card ? [col] : []));
    const wanted = columns.length >= control.usual.length ? columns : control.usual;
    this.take(id);
    this.put(control, again ? [] : placed.map((_, col) => (wanted.includes(col) ? id : null)));
  }

  toggleColumn(control: ColumnsControl, col: number): void {
    const ids = this.idsIn(control);
    const id = this.inHand(control)?.id ?? null;
    this.put(control, ids.with(col, ids[col] === id ? null : id));
  }

  /** Empty text leaves the number open. Throws an InputError for any other that is not a number in its range. */
  typeNumber(control: NumbersControl, slot: number, text: string): void {
    const { label, min, max } = control.slots[slot]!;
    const number = text === "" ? null : readWholeNumber(text, min, max);
    if (number === undefined) {
      throw new InputError(`${label} must be a whole number from ${min} to ${max}, or empty, not “${text}”.`);
    }
    this.put(control, this.numbersIn(control).with(slot, number));
  }

  clear(): void {
    if (this.force) this.cleared = this.picked;
    this.picked = {};
    for (const field of this.fields) this.drafts().discard(field);
  }

  /** Brings back what was last cleared, unless something else has been picked since. */
  putBack(): void {
    if (!this.force) this.picked = this.cleared;
  }

  private idsIn(control: CardControl | ColumnsControl): (string | null)[] {
    return this.cardsIn(control).map((card) => card?.id ?? null);
  }

  private partOf(control: ForceControl): object | undefined {
    if (control.kind === "numbers") {
      const numbers = this.numbersIn(control);
      return numbers.some((number) => number !== null) ? control.force(numbers) : undefined;
    }
    const ids = this.idsIn(control);
    if (ids.every((id) => id === null)) return undefined;
    return control.kind === "card" ? control.force(ids[0]!) : control.force(ids);
  }

  private put(control: ForceControl, picked: Picked): void {
    this.picked = { ...this.picked, [this.keyOf(control)]: picked };
  }
}
