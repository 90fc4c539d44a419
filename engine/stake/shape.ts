import { isName } from "../declare/check-declared.ts";
import type { Field, FieldKind } from "../declare/field.ts";
import { LIMITS } from "../declare/limits.ts";
import { InputError } from "../input/errors.ts";

/** Below this, and in an object with more keys than this, values are kept but not declared one by one. */
const DEEPEST_DECLARED = 8;
export const MOST_KEYS = 100;
/** Well within what a log's reader takes. */
const DEEPEST = 32;

/** What one place in an event has been seen to hold. A manifest declares it so, and patterns can then test it. */
export class Shape {
  /** How often it was there. */
  private seen = 0;
  private objects = 0;
  private nullable = false;
  private kind: FieldKind | undefined;
  private isReel: boolean;
  private entry: Shape | undefined;
  private readonly members = new Map<string, Shape>();
  private readonly depth: number;

  constructor(depth = 0, key = "") {
    this.depth = depth;
    this.isReel = key === "reel";
  }

  get keys(): number {
    return this.members.size;
  }

  add(value: unknown): void {
    this.seen++;
    if (value === null) return void (this.nullable = true);
    const kind = kindOf(value);
    if ((this.kind ??= kind) !== kind || this.depth > DEEPEST_DECLARED) this.kind = "any";
    if (this.kind === "any") checkDepth(value, this.depth);
    else if (kind === "object") this.addMembers(value as Record<string, unknown>);
    else if (kind === "list")
      for (const entry of value as unknown[]) (this.entry ??= new Shape(this.depth + 1)).add(entry);
    else if (this.isReel) this.isReel = Number.isInteger(value) && Number(value) >= 0 && Number(value) < LIMITS.side;
  }

  /** `symbols` are the paths within it whose texts are symbols. */
  field(symbols: ReadonlySet<string>, path = ""): Field {
    const { kind = "any", entry, nullable } = this;
    const base = { kind, ...(nullable && { nullable }) };
    if (kind === "number" && this.isReel) return { ...base, kind: "col" };
    if (kind === "text" && symbols.has(path)) return { ...base, kind: "symbol" };
    if (kind === "list") return { ...base, of: entry?.field(symbols, path) ?? { kind: "any" } };
    if (kind !== "object") return base;
    const fields = [...this.members].map(([key, member]) => {
      const field = member.field(symbols, path === "" ? key : `${path}.${key}`);
      return [key, member.seen < this.objects ? { ...field, optional: true } : field] as const;
    });
    return { ...base, fields: Object.fromEntries(fields) };
  }

  private addMembers(object: Readonly<Record<string, unknown>>): void {
    this.objects++;
    for (const key in object) {
      let member = this.members.get(key);
      if (!member) {
        if (this.depth > 0 && (!isName(key) || this.keys === MOST_KEYS)) {
          this.kind = "any";
          return checkDepth(object, this.depth);
        }
        this.members.set(key, (member = new Shape(this.depth + 1, key)));
      }
      member.add(object[key]);
    }
  }
}

function kindOf(value: unknown): FieldKind {
  if (typeof value === "object") return Array.isArray(value) ? "list" : "object";
  return typeof value === "number" ? "number" : typeof value === "string" ? "text" : "flag";
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > DEEPEST) throw new InputError(`lists and objects are nested more than ${DEEPEST} deep.`);
  for (const member of Object.values(value)) checkDepth(member, depth + 1);
}
