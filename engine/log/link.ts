import { gzipSync } from "fflate";
import { decoding } from "../input/decode.ts";
import { InputError, quote } from "../input/errors.ts";
import { inFile } from "../input/json.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { gunzipping, limited } from "../input/unpack.ts";
import { LINK_DICTIONARY } from "./link-dictionary.ts";
import type { Log } from "./log.ts";
import { LogCollector } from "./read.ts";
import { writeLog } from "./write.ts";

const LINK_VERSION = 1;
const dictionary = new TextEncoder().encode(LINK_DICTIONARY);

/** A moment of a replay: an event, and optionally the exact milliseconds into its turn. */
export interface Moment {
  readonly seq: number;
  readonly ms?: number | undefined;
}

/** What the fragment of a studio's address asks for. */
export interface Fragment {
  /** A log, packed: `packLog` makes it and `unpackLog` reads it. */
  readonly log?: string | undefined;
  /** The address of a log, relative to the studio's own. */
  readonly open?: string | undefined;
  readonly at?: Moment | undefined;
}

/** The fragment, with its `#`. The log comes last, so a link that is cut short still has its moment. */
export function formatFragment({ log, open, at }: Fragment): string {
  const ms = at?.ms === undefined ? undefined : Math.floor(at.ms * 1000) / 1000;
  const parts = Object.entries({ open, at: at?.seq, ms, log }).filter(([, value]) => value !== undefined);
  return `#${parts.map(([key, value]) => `${key}=${encodeURIComponent(value!).replaceAll("%2F", "/")}`).join("&")}`;
}

/** Reads the fragment of a whole address, or a fragment alone. A moment that makes no sense is left out. */
export function parseFragment(address: string): Fragment {
  const parts = new URLSearchParams(address.slice(address.indexOf("#") + 1).replaceAll("&amp;", "&"));
  const [seq, ms] = [Number.parseInt(parts.get("at") ?? ""), Number.parseFloat(parts.get("ms") ?? "")];
  const at = Number.isSafeInteger(seq) && seq >= 0 ? { seq, ms: ms >= 0 && ms < Infinity ? ms : undefined } : undefined;
  return { log: parts.get("log") ?? undefined, open: parts.get("open") ?? undefined, at };
}

/** Whether a text is a link that holds a log. */
export function isLink(text: string): boolean {
  return /^\s*<?[^\s{]*#([^\s#&]*&(amp;)?)*log=\d+\./.test(text.slice(0, 2_000));
}

/** A log as `<version>.<base64url of its gzipped lines>`. Each event's `seq` is left out: it is the line's number. */
export function packLog(log: Log): string {
  const text = new TextEncoder().encode(writeLog(log).replace(/\n\{"seq":\d+,/g, "\n{"));
  if (text.length > FILE_LIMITS.linkBytes) throw new InputError("this log is too long for a link. Send it as a file.");
  return `${LINK_VERSION}.${toBase64Url(gzipSync(text, { level: 9, mtime: 0, dictionary }))}`;
}

/** Like a file, a link that was cut short is read up to its last whole round. */
export function unpackLog(packed: string): Log {
  let text = "";
  const whole = inFile("link", () => {
    // A mail program may have wrapped it, and a sentence may go on after it.
    const [, version, data] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/\s/g, "")) ?? [];
    if (data === undefined) throw new InputError(`holds no log, but ${quote(packed)}.`);
    if (Number(version) !== LINK_VERSION) {
      throw new InputError(`has version ${version}, which this Arcana cannot read. Update Arcana to open it.`);
    }
    const decoder = decoding((piece) => (text += piece));
    const sink = gunzipping(limited(decoder, FILE_LIMITS.linkBytes), dictionary);
    sink.push(fromBase64Url(data));
    return sink.end();
  });
  let seq = 0;
  const collector = new LogCollector("link");
  collector.push(text.replace(/\n\{/g, () => `\n{"seq":${++seq},`));
  return collector.end(whole);
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  // One character alone is no byte. Only a link that was cut short ends so.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return Uint8Array.from(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}
