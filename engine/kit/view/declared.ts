import { isA, type Logged } from "../../define/index.ts";
import type { EventDeclaration } from "../../define/raw.ts";

/** An event as the tools hold it, with its fields' types if it is of this declaration. */
export function asA<Declaration extends EventDeclaration>(
  declaration: Declaration,
  event: { readonly type: string },
): Logged<Declaration> | undefined {
  return isA(declaration, event) ? event : undefined;
}
