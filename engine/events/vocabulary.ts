import type { Names } from "../declare/check.ts";
import type { AnyConfig } from "../declare/config.ts";
import type { StockEffect } from "../declare/cue.ts";
import type { EventDeclaration, Titles } from "../declare/event.ts";
import { field } from "../declare/field.ts";
import { BASE_MODE, type DeclaredFeature, type DeclaredSymbol, type Manifest } from "../declare/manifest.ts";
import type { Kept } from "../declare/operations.ts";
import { sizeOf, spreadHeights, type Position, type Size } from "../declare/position.ts";
import { FieldError, messageOf } from "../input/errors.ts";
import { choiceFault, kindFault } from "../input/faults.ts";
import { sameJson } from "../input/same-json.ts";
import { forceFieldOf } from "./force.ts";
import { CLOSING_EVENTS, CreditsAdded, OPENING_EVENTS, RoundStarted } from "./kernel.ts";
import { EventKind } from "./kind.ts";
import { saysOf } from "./says.ts";
import type { AnyEvent } from "./types.ts";
import { WAND_COMMANDS, WAND_EVENTS } from "./wand.ts";
import { titleFrom } from "./wording.ts";

const COMMANDS: readonly string[] = [CreditsAdded, RoundStarted, ...WAND_COMMANDS].map(({ type }) => type);

/** The types that no game declares, as every reader knows them. */
export const BUILT_IN_TYPES: readonly string[] = [...OPENING_EVENTS, ...CLOSING_EVENTS, ...WAND_EVENTS].map(
  ({ type }) => type,
);

/** A mark, meter or value that some event writes. */
export interface KeptKind extends Kept {
  readonly kind: "mark" | "meter" | "value";
}

/** What of a game's code is at hand. None of it changes what a log means. */
interface Code {
  /** For their wording in code. One counts only where its fields are still those of the manifest. */
  readonly events?: readonly EventDeclaration[];
  /** The order of the types, where it is not the manifest's. */
  readonly order?: readonly string[];
}

/** All that the tools know of a log's game: its manifest, made ready for use, and its config. */
export class Vocabulary implements Names, Titles {
  readonly manifest: Manifest;
  readonly config: AnyConfig;
  readonly symbols: readonly string[];
  readonly features: readonly string[];
  readonly modes: readonly string[];
  /** The grid as a round starts. */
  readonly size: Size;
  /** By type, the kernel's too. */
  readonly kinds: ReadonlyMap<string, EventKind>;
  readonly types: readonly string[];
  /** By name. */
  readonly kept: ReadonlyMap<string, KeptKind>;
  /** The names of the values that events attach to symbols. */
  readonly attached: readonly string[];
  /** The game's own effects, each with the stock one that stands in for it. */
  readonly standIns: ReadonlyMap<string, StockEffect>;

  constructor(manifest: Manifest, config: AnyConfig, code: Code = {}) {
    this.manifest = manifest;
    this.config = config;
    this.symbols = manifest.symbols.map(({ id }) => id);
    this.features = manifest.features.map(({ id }) => id);
    this.modes = [BASE_MODE, ...manifest.features.flatMap(({ modes }) => modes)];
    this.size = sizeOf(manifest.grid);
    const declarations = declarationsOf(manifest, code);
    this.kinds = new Map(declarations.map((one) => [one.type, new EventKind(one, this, COMMANDS.includes(one.type))]));
    this.types = [...this.kinds.keys()];
    this.kept = new Map(keptIn(manifest).map((kept) => [kept.name, kept]));
    const operations = manifest.events.flatMap(({ does = [] }) => does);
    this.attached = [...new Set(operations.flatMap((one) => (one.op === "attach" ? [one.name] : [])))];
    const cues = manifest.events.flatMap(({ cues = [] }) => cues);
    this.standIns = new Map(cues.flatMap(({ effect, standIn }) => (standIn ? [[effect, standIn] as const] : [])));
  }

  kindOf({ type }: { readonly type: string }): EventKind {
    const kind = this.kinds.get(type);
    if (!kind) throw new FieldError(["type"], choiceFault(type, this.types));
    return kind;
  }

  /** One event in the right shape, with its keys in their order. Throws a FieldError. */
  parse(value: unknown): AnyEvent {
    if (typeof value !== "object" || value === null) throw new FieldError([], kindFault("object", value));
    return this.kindOf(value as AnyEvent).check(value) as AnyEvent;
  }

  /** An event in a few plain words, to stand beside its type. */
  describe(event: AnyEvent): string {
    const { declaration } = this.kindOf(event);
    try {
      return String(declaration.words?.(event, this) ?? saysOf(declaration, event, this));
    } catch (error) {
      return `${saysOf(declaration, event, this)} (its wording threw: ${messageOf(error)})`;
    }
  }

  /** The cells that are an event's own, on a grid that has this size before it. */
  cellsOf(event: AnyEvent, before: Size): readonly Position[] {
    return this.kindOf(event).cellsOf(event, before);
  }

  sizeAfter(event: AnyEvent, before: Size): Size {
    if (event.type === "RoundStarted") return this.size;
    if (event.type === "SpinStarted") return sizeOf(spreadHeights(event.cols, event.heights ?? event.rows));
    return this.kindOf(event).sizeAfter(event, before);
  }

  symbolOf(id: string): DeclaredSymbol | undefined {
    return this.manifest.symbols.find((symbol) => symbol.id === id);
  }

  /** A feature by its id, or by one of its modes. */
  featureOf(id: string): DeclaredFeature | undefined {
    const { features } = this.manifest;
    return features.find((feature) => feature.id === id) ?? features.find(({ modes }) => modes.includes(id));
  }

  titleOf(id: string): string {
    return this.featureOf(id)?.title ?? titleFrom(id);
  }
}

/** Each use of a mark, meter or value by an operation. */
export function keptIn({ events }: Pick<Manifest, "events">): KeptKind[] {
  return events
    .flatMap(({ does = [] }) => does)
    .flatMap((one) => ("of" in one ? [{ ...one.of, kind: one.op === "unmark" ? "mark" : one.op }] : []));
}

function declarationsOf(manifest: Manifest, { events = [], order }: Code): EventDeclaration[] {
  const force = field.optional(forceFieldOf(manifest.forces));
  const all: EventDeclaration[] = [
    ...OPENING_EVENTS.map((one) => (one === RoundStarted ? { ...one, fields: { ...one.fields, force } } : one)),
    ...manifest.events.map((declared) => {
      const coded = events.find(({ type, fields }) => type === declared.type && sameJson(fields, declared.fields));
      return coded?.words ? { ...declared, words: coded.words } : declared;
    }),
    ...CLOSING_EVENTS,
    ...(manifest.wand ? WAND_EVENTS : []),
  ];
  if (!order) return all;
  const rank = ({ type }: EventDeclaration): number => (order.includes(type) ? order.indexOf(type) : order.length);
  return all.sort((a, b) => rank(a) - rank(b));
}
