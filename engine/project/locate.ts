import { isIgnored, originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import { parseStack } from "error-stack-parser-es/lite";
import { placeIn, type Place } from "./fault.ts";

/** Leads from the stack of a throw in a bundle to the user's own line. */
export class Locator {
  private readonly maps = new Map<string, TraceMap>();

  /** `script` is the bundle's name or address. Its last part tells it from others. */
  add(script: string, sourceMap: string): void {
    this.maps.set(nameOf(script), new TraceMap(sourceMap));
  }

  /** The innermost frame that is the user's, and neither Arcana's nor a library's. */
  locate(stack: string): Place | undefined {
    for (const frame of parseStack(stack)) {
      const map = this.maps.get(nameOf(frame.file ?? ""));
      if (!map || !frame.line || !frame.col) continue;
      const { source, line, column } = originalPositionFor(map, { line: frame.line, column: frame.col - 1 });
      if (source !== null && !isIgnored(map, source)) {
        return placeIn(source, sourceContentFor(map, source), line, column + 1);
      }
    }
    return undefined;
  }

  /** The same for whatever was thrown, or else for what caused it. */
  placeOf(thrown: unknown, seen = new Set<unknown>()): Place | undefined {
    if (thrown === undefined || seen.has(thrown)) return undefined;
    const { stack, cause } = Object(thrown) as { stack?: unknown; cause?: unknown };
    return (typeof stack === "string" ? this.locate(stack) : undefined) ?? this.placeOf(cause, seen.add(thrown));
  }
}

function nameOf(script: string): string {
  return script.slice(script.lastIndexOf("/") + 1);
}
