import { fieldAt } from "../declare/field.ts";
import type { Operation } from "../declare/operations.ts";
import type { EventKind } from "../events/kind.ts";
import type { AnyEvent } from "../events/types.ts";
import type { Vocabulary } from "../events/vocabulary.ts";
import { builtInGame } from "../games/built-in.ts";
import type { Mismatch } from "../log/verify.ts";

const KERNEL_DETAILS = ["RoundStarted", "ReelLanded", "MultiplierApplied"];

/**
 * The types that tell a long log's story. It leaves out those that come for every cell, reel or win, and those that
 * others repeat. The types at a difference are always in, so that the outline fails right there.
 */
export function outlineOf(events: readonly AnyEvent[], vocabulary: Vocabulary, mismatch?: Mismatch): Set<string> {
  const { id, madeFrom = id } = vocabulary.manifest;
  const base = builtInGame(madeFrom);
  const isDetail = (event: AnyEvent): boolean => {
    if (KERNEL_DETAILS.includes(event.type)) return true;
    const listed = base?.events.some(({ type }) => type === event.type) ? base.details : undefined;
    return listed ? listed.includes(event.type) : isDeclaredDetail(vocabulary.kindOf(event));
  };
  const differing = [mismatch?.recorded, mismatch?.expected].flatMap((event) => event ?? []);
  return new Set([...events.filter((event) => !isDetail(event)), ...differing].map(({ type }) => type));
}

function isDeclaredDetail({ lands, does, fields }: EventKind): boolean {
  const isOfOneCell = (operation: Operation): boolean => {
    const at = "at" in operation ? operation.at : undefined;
    if (typeof at === "string") return fieldAt(fields, at)?.many === false;
    return at?.row !== undefined && at.toCol === undefined;
  };
  return lands || does.some(({ op }) => op === "win") || (does.length > 0 && does.every(isOfOneCell));
}
