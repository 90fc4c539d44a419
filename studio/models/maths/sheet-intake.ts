import { kindOfSheet, newSymbolsIn, takesStrips, type Draft, type Json } from "../../../engine/config/index.ts";
import { InputError, type FieldPath, type Sheet } from "../../../engine/input/index.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import { namesOthers, withSheets, type Laid } from "./config-sheets.ts";
import type { Notices } from "../notices.svelte.ts";

interface Editor {
  readonly game: Ruleset;
  readonly draft: Draft;
  /** What the last spreadsheets brought to the draft. */
  readonly laid: readonly Json[] | undefined;
  edit(draft: Draft, laid: readonly Json[]): void;
  set(path: FieldPath, value: unknown): void;
  valueAt(path: FieldPath): unknown;
  newSymbol(id: string): Draft["symbols"][number];
}

interface Parts {
  readonly editor: Editor;
  readonly notices: Notices;
}

/** Takes strips, a paytable or paylines into the config that is being edited. */
export class SheetIntake {
  /** Sheets that were refused. A new game's paytable and strips each make sense once the other has come. */
  private waiting: { readonly game?: string; readonly sheets: readonly Sheet[] } = { sheets: [] };
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** A name that the draft lacks may be a slip or a new symbol, so the user is asked. */
  lay(given: readonly Sheet[]): void {
    const { editor, notices } = this.parts;
    const { id, shape } = editor.game;
    const under = editor.draft;
    const kinds = given.map((sheet) => kindOfSheet(sheet, under));
    const isPair = takesStrips(shape) && !kinds.includes("paylines");
    const waiting = isPair && this.waiting.game === id ? this.waiting.sheets : [];
    const sheets = [...waiting.filter((sheet) => !kinds.includes(kindOfSheet(sheet, under))), ...given];
    let refusal: InputError | undefined;
    for (const tried of sheets.length > given.length ? [given, sheets] : [given]) {
      try {
        return this.take(withSheets(shape, under, tried, editor.laid));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusal = error;
      }
    }
    if (isPair) this.waiting = { game: id, sheets };
    const lacks = isPair && sheets.length === 1 && namesOthers(given[0]!, under);
    const other = kinds[0] === "strips" ? "paytable" : "strips";
    const fault = lacks
      ? new InputError(`${refusal!.message} If this is a new game, bring its ${other} next.`)
      : refusal!;
    const names = newSymbolsIn(given, under);
    if (names.length === 0 || sheets.length > given.length) throw fault;
    const symbols = [...under.symbols, ...names.map((name) => editor.newSymbol(name))];
    const withNew = withSheets(shape, { ...under, symbols }, given, editor.laid);
    const label = names.length === 1 ? `Add “${names[0]}” as a new symbol` : `Add ${names.length} new symbols`;
    notices.fail(fault, { label, run: () => this.take(withNew) }, () => editor.draft === under);
  }

  forgetWaiting(): void {
    this.waiting = { sheets: [] };
  }

  private take({ draft, parts, took, note }: Laid): void {
    const { editor, notices } = this.parts;
    // Paylines may come between a new game's other two sheets.
    if (!parts.at(-1)?.paylines) this.forgetWaiting();
    editor.edit(draft, parts);
    if (!note) return notices.info(`Took ${took}.`);
    const free = (): unknown => editor.valueAt(["strips", "free"]);
    const [kept, { base }] = [free(), draft.strips as Json];
    const action = kept
      ? { label: "Use these in free spins", run: () => editor.set(["strips", "free"], undefined) }
      : undefined;
    notices.warn(`Took ${took}. ${note}`, action, () => free() === kept && editor.valueAt(["strips", "base"]) === base);
  }
}
