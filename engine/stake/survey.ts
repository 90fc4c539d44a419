import { checkDeclaredEvent } from "../declare/check-declared.ts";
import { field, type Field, type Fields } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import type { DeclaredEvent, DeclaredSymbol, Manifest } from "../declare/manifest.ts";
import type { Operand } from "../declare/operations.ts";
import { readerOf } from "../declare/places.ts";
import { checkManifest } from "../events/check-manifest.ts";
import { FieldError, InputError } from "../input/errors.ts";
import { BOOKS_GAME } from "../log/format.ts";
import { isAmount, type Book, type BookEvent } from "./book.ts";
import type { Effect } from "./effects.ts";
import { fieldsFor, typeFor } from "./naming.ts";
import { heightsIn } from "./reels.ts";
import { MOST_KEYS, Shape } from "./shape.ts";
import { addedEvents, FEATURES, stockOf } from "./stock.ts";
import { eachValueOn, isSymbolName, reelsIn, spotsIn, winsIn, type BookSymbol } from "./symbols.ts";

/** Each takes an operation, of which an event has few. */
const MOST_VALUES = 8;
const MOST_CAPS = 10;
const MOST_SAID = 6;
const LONGEST_PATH_SAID = 70;
const MOST_TYPES = LIMITS.eventTypes - addedEvents().length;

/** Learns from a file's books what their manifest must declare, in memory that does not grow with them. */
export class Survey {
  readonly wilds = new Set<string>();
  readonly caps = new Set<number>();
  /** By name, the kind of each value that symbols carry. Any beyond the first few stay in the events, unshown. */
  readonly values = new Map<string, Field>();
  /** Of the first board. */
  grid: readonly number[] | undefined;
  private readonly scatters = new Set<string>();
  private readonly symbols = new Set<string>();
  private readonly shapes = new Map<string, Shape>();
  private readonly withCells = new Set<string>();
  private readonly effects: ReadonlyMap<string, Effect>;
  private readonly padding: number;

  constructor(effects: readonly Effect[], padding: number) {
    this.effects = new Map(effects.map((effect) => [effect.type, effect]));
    this.padding = padding;
  }

  add({ events }: Book): void {
    events.forEach((event, at) => {
      try {
        this.addEvent(event);
      } catch (error) {
        throw error instanceof InputError ? new InputError(`event ${at}: ${error.message}`) : error;
      }
    });
  }

  /** It grows with each thing learnt that could excuse what an earlier book did. */
  get excuses(): number {
    return this.wilds.size + this.caps.size;
  }

  /** The types that were given effects, and that no book has. */
  get unseen(): string[] {
    return [...this.effects.keys()].filter((type) => !this.shapes.has(type));
  }

  manifest(title: string): Manifest {
    const ids = this.symbols.size > 0 ? [...this.symbols].sort() : ["NONE"];
    const manifest = {
      id: BOOKS_GAME,
      version: "1",
      title: title.slice(0, LIMITS.nameLength),
      grid: this.grid ?? [1],
      symbols: ids.map((id) => this.declaredSymbol(id)),
      features: FEATURES,
      events: [...[...this.shapes.keys()].map((type) => this.declared(type)), ...addedEvents(this.values)],
    };
    checkManifest(manifest);
    return JSON.parse(JSON.stringify(manifest)) as Manifest;
  }

  private addEvent(event: BookEvent): void {
    const [type, fields] = [typeFor(event.type), fieldsFor(event)];
    if (!this.shapes.has(type)) this.shapes.set(type, new Shape());
    const shape = this.shapes.get(type)!;
    shape.add(fields);
    if (type !== "reveal" && !this.withCells.has(type) && spotsIn(event).length > 0) this.withCells.add(type);

    if (type === "wincap" && isAmount(event.amount) && this.caps.size < MOST_CAPS) this.caps.add(event.amount);
    const reels = reelsIn(event);
    if (reels && type === "reveal") this.grid ??= heightsIn(reels, this.padding);
    for (const reel of reels ?? []) for (const symbol of reel) this.addSymbol(symbol);
    for (const { symbol } of winsIn(event) ?? []) this.symbols.add(symbol);
    for (const operand of this.symbolOperandsOf(type)) {
      for (const id of [readerOf(operand)(fields)].flat()) if (isSymbolName(id)) this.symbols.add(id);
    }

    if (this.shapes.size > MOST_TYPES) throw tooMany(MOST_TYPES, "types of event");
    if (this.symbols.size > LIMITS.symbols) throw tooMany(LIMITS.symbols, "symbols");
    if (shape.keys > MOST_KEYS) throw tooMany(MOST_KEYS, `fields in ${type}`);
  }

  private addSymbol(symbol: BookSymbol): void {
    this.symbols.add(symbol.name);
    if (symbol.wild === true) this.wilds.add(symbol.name);
    if (symbol.scatter === true) this.scatters.add(symbol.name);
    eachValueOn(symbol, (name, value) => {
      if (this.values.has(name) || this.values.size === MOST_VALUES) return;
      this.values.set(name, typeof value === "number" ? field.number() : field.text());
    });
  }

  private symbolOperandsOf(type: string): Operand[] {
    return this.effects.get(type)?.does?.flatMap((one) => ("symbol" in one && one.symbol ? [one.symbol] : [])) ?? [];
  }

  private declaredSymbol(id: string): DeclaredSymbol {
    if (this.wilds.has(id)) return { id, role: "wild" };
    if (this.scatters.has(id)) return { id, role: "scatter" };
    // The SDK calls its high symbols H1, H2 and so on.
    return /^H\d/.test(id) ? { id, tier: "PREMIUM" } : { id };
  }

  /** The fields that were seen, under what Stake's type does, under what the user says that it does. */
  private declared(type: string): DeclaredEvent {
    const [stock, effect] = [stockOf(this.values).get(type), this.effects.get(type)];
    const symbolPaths = new Set(this.symbolOperandsOf(type).filter((operand) => typeof operand === "string"));
    const own = this.shapes.get(type)!.field(symbolPaths).fields!;
    const hasCells = this.withCells.has(type) || type === "tumbleBoard" || effect !== undefined;
    const listed: DeclaredEvent = {
      type,
      fields: { ...own, ...stock?.fields, ...(hasCells && { cells: field.optional(field.cells()) }) },
      cells: hasCells ? "cells" : undefined,
      says: saysOf(own, this.withCells.has(type)),
    };
    // A studio may have changed one of Stake's events, so that the stock wording or operations no longer fit.
    const tries = [{ ...listed, ...stock }, { ...listed, ...stock, says: listed.says }, listed];
    const fitted = tries.map((one) => ({ ...one, fields: listed.fields })).find(fits)!;
    if (!effect) return fitted;
    const { cells, does = [], says = fitted.says, cues = fitted.cues } = effect;
    const declared = { ...fitted, cells: cells ?? (stock || does.length === 0 ? fitted.cells : undefined), says, cues };
    effect.blame(() => checkDeclaredEvent({ ...declared, does }));
    return { ...declared, does: [...(fitted.does ?? []), ...does] };
  }
}

/** Its first few values, however nested, and then where it happens. */
function saysOf(fields: Fields, hasCells: boolean): string {
  const said = leavesOf(fields)
    .filter((path) => path.length < LONGEST_PATH_SAID && !/^index$|(^|\.)(reel|row)$/.test(path))
    .slice(0, MOST_SAID)
    .map((path) => `${path.split(".").at(-1)} {${path}}`);
  return [...said, ...(hasCells ? ["at {cells}"] : [])].join(", ");
}

function leavesOf(fields: Fields, prefix = ""): string[] {
  return Object.entries(fields).flatMap(([key, given]) => {
    let entry = given;
    while (entry.of) entry = entry.of;
    return entry.fields ? leavesOf(entry.fields, `${prefix}${key}.`) : [prefix + key];
  });
}

function fits(declared: DeclaredEvent): boolean {
  try {
    checkDeclaredEvent(declared);
    return true;
  } catch (error) {
    if (error instanceof FieldError) return false;
    throw error;
  }
}

function tooMany(limit: number, what: string): InputError {
  return new InputError(`the books have more than ${limit} ${what}, the most that a log takes.`);
}
