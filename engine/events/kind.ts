import { checkOf, type Check, type Names } from "../declare/check.ts";
import type { EventDeclaration } from "../declare/event.ts";
import { field, type Fields } from "../declare/field.ts";
import type { Operation, Place } from "../declare/operations.ts";
import { heightsReaderOf, performerOf, type Perform } from "../declare/perform.ts";
import { strictLocatorOf, type Locate } from "../declare/places.ts";
import { cellsOn, isOn, samePosition, sizeOf, type Position, type Size } from "../declare/position.ts";
import { FeatureTriggered } from "./kernel.ts";

const seq = field.whole({ min: 1 });

/** One type of event, made ready for use: its declaration as closures. */
export class EventKind {
  readonly type: string;
  readonly declaration: EventDeclaration;
  readonly does: readonly Operation[];
  /** With `seq`, `type` and any `cause`. */
  readonly fields: Fields;
  /** Gives the event with its keys in their order. Throws a FieldError. */
  readonly check: Check;
  readonly perform: Perform;
  /** Whether it puts on the grid what lands as a spin starts. */
  readonly lands: boolean;
  /** Whether it says which cells are its own. Otherwise they are its operations', and `perform` holds them to the grid. */
  readonly namesCells: boolean;
  private readonly writesToSpin: boolean;
  private readonly locators: readonly Locate[];
  private readonly resized: ((values: object) => number[]) | undefined;

  constructor(declaration: EventDeclaration, names: Names, isCommand: boolean) {
    const { type, fields, cells, does = [] } = declaration;
    const resize = does.findLast((operation) => operation.op === "resize");
    this.type = type;
    this.declaration = declaration;
    this.does = does;
    this.fields = { seq, type: field.choice([type]), ...(!isCommand && { cause: seq }), ...fields };
    this.check = checkOf(field.object(this.fields), names);
    this.perform = performerOf(type, does);
    this.lands = does.some(({ op }) => op === "land");
    this.namesCells = cells !== undefined;
    this.writesToSpin = does.some(
      (one) => one.op === "win" || one.op === "resize" || ("of" in one && one.of.lasts === "spin"),
    );
    this.resized = resize && heightsReaderOf(resize);
    this.locators = (cells === undefined ? placesOf(does) : [cells]).map((place) => strictLocatorOf(type, place));
    if (type === FeatureTriggered.type) this.locators = [triggerLocator(this.locators[0]!)];
  }

  /** The grid's size after the event, from its size before. */
  sizeAfter(values: object, before: Size): Size {
    return this.resized ? sizeOf(this.resized(values)) : before;
  }

  /** Whether the event speaks of a spin's cells, or writes to a spin. */
  needsSpin(values: object, before: Size): boolean {
    return (this.locators.length > 0 && this.cellsOf(values, before).length > 0) || this.writesToSpin;
  }

  /** The cells that are the event's own. Throws a FieldError if one is off the grid, which the reader has seen to. */
  cellsOf(values: object, before: Size): readonly Position[] {
    const { locators, resized, declaration } = this;
    if (!resized && locators.length === 1) return locators[0]!(values, before);
    const after = this.sizeAfter(values, before);
    const added = resized && !declaration.cells ? cellsOn(after).filter((cell) => !isOn(before, cell)) : [];
    // What it names may be on the grid only before its resize, or only after.
    const either: Size = {
      cols: Math.max(before.cols, after.cols),
      heightOf: (col) => Math.max(before.heightOf(col), after.heightOf(col)),
    };
    const cells = [...added, ...locators.flatMap((locate) => locate(values, either))];
    return cells.filter(
      (cell, at) => isOn(after, cell) && cells.findIndex((other) => samePosition(cell, other)) === at,
    );
  }
}

/** The places that operations name, each once. Of a move, only where it ends. */
function placesOf(does: readonly Operation[]): Place[] {
  const places = does.flatMap((operation) => {
    if (operation.op === "move") return [operation.to];
    return "at" in operation && operation.at ? [operation.at] : [];
  });
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

function triggerLocator(columns: Locate): Locate {
  const cells = strictLocatorOf(FeatureTriggered.type, "cells");
  return (values, size) => {
    const whole = columns(values, size);
    return "cells" in values ? cells(values, size) : whole;
  };
}
