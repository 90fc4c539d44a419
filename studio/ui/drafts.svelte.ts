import { shortened } from "../../engine/events/index.ts";
import { InputError } from "../../engine/input/index.ts";

/** A place to type, as it stands now. */
export interface Field {
  /** Names the field and the thing that it is for, such as one clip's delay. */
  readonly key: string;
  /** What it shows when nothing is typed. */
  readonly value: string;
  /** Throws an `InputError` to refuse the text. Without it, the text is kept until a button takes it. */
  readonly apply?: (text: string) => void;
}

interface Typed {
  readonly text: string;
  /** From before the page was loaded. */
  readonly isOld?: true;
  /** Why it was refused, and the value that it failed to replace. */
  readonly refusal?: { readonly reason: string; readonly value: string };
}

interface Listener {
  warn(reason: string, holds: () => boolean): void;
  tell?(news: string): void;
}

const MOST_KEPT = 50;
const LONGEST_TOLD = 40;

/** All text that was typed and is not applied yet. It is held here, by its field's key, so it outlives the control. */
export class Drafts {
  private typed: Readonly<Record<string, Typed>> = $state.raw({});
  private readonly listener: Listener;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** What is worth finding again after a reload. */
  get texts(): Record<string, string> {
    const waiting = Object.entries(this.typed).filter(([, { refusal }]) => !refusal);
    return Object.fromEntries(waiting.map(([key, { text }]) => [key, text]));
  }

  set texts(texts: Record<string, string>) {
    this.typed = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, { text, isOld: true }]));
  }

  textOf(field: Field): string {
    return this.typed[field.key]?.text ?? field.value;
  }

  faultOf({ key }: Pick<Field, "key">): string {
    return this.typed[key]?.refusal?.reason ?? "";
  }

  type({ key, value, apply }: Field, text: string): void {
    this.put(key, text === value && !apply ? undefined : { text });
  }

  /** Applies what was typed. Text that is refused stays with its field, under a warning, until it is changed. */
  settle({ key, value, apply }: Field): void {
    const typed = this.typed[key];
    if (!typed || typed.refusal || !apply) return;
    try {
      apply(typed.text);
      this.put(key, undefined);
      if (typed.isOld && typed.text !== value)
        this.listener.tell?.(
          `Applied “${shortened(typed.text, LONGEST_TOLD)}”, which was typed before the page was loaded again.`,
        );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const refused = { text: typed.text, refusal: { reason: error.message, value } };
      this.put(key, refused);
      this.listener.warn(error.message, () => this.typed[key] === refused);
    }
  }

  /** A value that has changed some other way, as by a drag or Undo, replaces text that was refused. */
  follow(field: Field): void {
    const refusal = this.typed[field.key]?.refusal;
    if (refusal && refusal.value !== field.value) this.discard(field);
  }

  discard({ key }: Pick<Field, "key">): void {
    this.put(key, undefined);
  }

  private put(key: string, typed: Typed | undefined): void {
    const others = Object.entries(this.typed).filter(([other]) => other !== key);
    this.typed = Object.fromEntries(typed ? [...others, [key, typed] as const].slice(-MOST_KEPT) : others);
  }
}
