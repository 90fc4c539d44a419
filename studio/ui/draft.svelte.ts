import { createContext, untrack } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Drafts, Field } from "./drafts.svelte.ts";

export const [getDrafts, setDrafts] = createContext<Drafts>();

/** A control's hold on the draft of the field that it shows. Make it as the component starts, and bind its `text`. */
export class Draft {
  private readonly drafts = getDrafts();
  private readonly field: () => Field;
  private hasTyping = false;

  constructor(field: () => Field) {
    this.field = field;
    const key = $derived(field().key);
    // Text is left waiting where its subject went away by itself, as in a reload.
    $effect(() => {
      void key;
      untrack(() => this.settle());
    });
    $effect(() => this.drafts.follow(field()));
  }

  /** Hands over what was typed in some fields, and clears them once that has worked, even if it changed their subject. */
  static async take(drafts: readonly Draft[], work: (...texts: (string | undefined)[]) => unknown): Promise<void> {
    const fields = drafts.map((draft) => draft.field());
    await work(...drafts.map((draft) => (draft.changed ? draft.text : undefined)));
    drafts.forEach((draft, at) => draft.drafts.discard(fields[at]!));
  }

  get text(): string {
    return this.drafts.textOf(this.field());
  }

  set text(text: string) {
    this.hasTyping = true;
    this.drafts.type(this.field(), text);
  }

  get fault(): string {
    return this.drafts.faultOf(this.field());
  }

  get changed(): boolean {
    return this.text !== this.field().value;
  }

  settle(): void {
    this.hasTyping = false;
    this.drafts.settle(this.field());
  }

  discard(): void {
    this.drafts.discard(this.field());
  }

  /** Applies the text when the user moves on from an element. Escape takes back text that was refused. */
  readonly settling: Attachment<HTMLElement> = (element) => {
    const stops = [
      // Not by `change`, which comes after the press elsewhere has given the field another subject.
      on(window, "pointerdown", ({ target }) => element.contains(target as Node) || this.settle(), { capture: true }),
      // Chromium also sends this as it removes the element, when its field can no longer be read.
      on(element, "focusout", () => this.hasTyping && element.isConnected && this.settle()),
      on(element, "keydown", (event) => {
        if (event.defaultPrevented || event.isComposing) return;
        if (event.key === "Enter") this.settle();
        if (event.key !== "Escape" || !this.fault) return;
        event.preventDefault();
        this.discard();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
