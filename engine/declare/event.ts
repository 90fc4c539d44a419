import { within } from "../input/errors.ts";
import { checkDeclaredEvent } from "./check-declared.ts";
import type { DefaultCue } from "./cue.ts";
import type { Fields, Flat, NoFields, ValuesOf } from "./field.ts";
import type { DeclaredEvent } from "./manifest.ts";
import type { Operation, Place } from "./operations.ts";

/** The paths that an operation may name. */
type PathsOf<Value> = Value extends readonly (infer Entry)[]
  ? PathsOf<Entry>
  : Value extends object
    ? string extends keyof Value
      ? never
      : { [Key in keyof Value & string]-?: Key | `${Key}.${PathsOf<Value[Key]>}` }[keyof Value & string]
    : never;

/** What wording in code may ask of the game. */
export interface Titles {
  /** A feature, or the feature of a mode, as people call it. */
  titleOf(id: string): string;
}

/** A type of event: the data that its logs carry, and any code beside it. */
export interface EventDeclaration<Type extends string = string, Values = unknown> extends DeclaredEvent {
  readonly type: Type;
  words?(event: Values, titles: Titles): string;
  /** Never there. It carries the type. */
  readonly "~values"?: readonly [Values];
}

/** An event of a declared type, as a log holds it. */
export type Logged<Declaration> =
  Declaration extends EventDeclaration<infer Type, infer Values>
    ? Flat<{ readonly seq: number; readonly type: Type; readonly cause: number } & Values>
    : never;

interface EventSpec<F extends Fields, Path extends string = PathsOf<ValuesOf<F>>> {
  readonly fields?: F;
  /** The cells that it speaks of, which light up with it. By default, those that its operations name. */
  readonly cells?: Place<NoInfer<Path>>;
  /** How it changes the board and the state, in order. */
  readonly does?: readonly Operation<NoInfer<Path>>[];
  /** Its wording, with fields in braces: `drives over {cells}`. By default, its fields are listed. */
  readonly says?: string;
  /** Its wording in code, for what `says` cannot say. Where the code is absent, `says` stands in. */
  readonly words?: (event: ValuesOf<F>, titles: Titles) => string;
  /** By default, one that suits its first operation. */
  readonly cues?: readonly DefaultCue[];
}

/** Declares a type of event. Its TypeScript type, the reader's checks, its pattern fields and its cues all follow. */
export function event<const Type extends string, F extends Fields = NoFields>(
  type: Type,
  spec: EventSpec<F> = {},
): EventDeclaration<Type, ValuesOf<F>> {
  const declaration = { type, fields: {}, ...spec };
  within(`the event ${type}`, () => checkDeclaredEvent(declaration));
  return declaration;
}

/** The data alone, for a manifest. */
export function declaredOf({ type, fields, cells, does, says, cues }: DeclaredEvent): DeclaredEvent {
  return JSON.parse(JSON.stringify({ type, fields, cells, does, says, cues })) as DeclaredEvent;
}

/** Whether an event is of a declared type. */
export function isA<Declaration extends EventDeclaration>(
  declaration: Declaration,
  candidate: { readonly type: string } | undefined,
): candidate is Logged<Declaration> {
  return candidate?.type === declaration.type;
}
