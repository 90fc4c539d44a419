import { gzipSync } from "fflate";
import { fromBase64, toBase64 } from "../input/base64.ts";
import { gather, limited } from "../input/bytes.ts";
import { InputError, quote } from "../input/errors.ts";
import { gunzipping } from "../input/gzip.ts";
import { inFile } from "../input/json.ts";
import { FILE_LIMITS } from "../input/limits.ts";
import { LINK_DICTIONARY } from "./link-dictionary.ts";
import type { AnyLog } from "./log.ts";
import { LogCollector } from "./read.ts";
import { writeLog } from "./write.ts";

const LINK_VERSION = 1;
/** Fine enough to land on the same frame, however long an event plays. */
const AT_DECIMALS = 9;
/** A link is known by this much of its start. */
const LOOKED_AT = 2_000;
const dictionary = new TextEncoder().encode(LINK_DICTIONARY);

/** What the fragment of a studio's address asks for. */
export interface Fragment {
  /** A log, packed: `packLog` makes it and `unpackLog` reads it. */
  readonly log?: string | undefined;
  /** The address of a log, relative to the studio's own. */
  readonly open?: string | undefined;
  /** The address of a config, likewise, under which the log is shown beside its rerun. */
  readonly rerun?: string | undefined;
  /** The playhead: an event's `seq`, or with a fraction, part of the way through the next event. */
  readonly at?: number | undefined;
  /** The overlays that are on. */
  readonly overlays?: readonly string[] | undefined;
}

/** The fragment, with its `#`. The log comes last, so a link that is cut short still has its moment. */
export function formatFragment({ log, open, rerun, at, overlays }: Fragment): string {
  const values = { open, rerun, at: at && Number(at.toFixed(AT_DECIMALS)), overlays: overlays?.join("."), log };
  const parts = Object.entries(values).filter(([, value]) => value !== undefined);
  return `#${parts.map(([key, value]) => `${key}=${encodeURIComponent(value!).replaceAll("%2F", "/")}`).join("&")}`;
}

/** Reads the fragment of a whole address, or a fragment alone. A moment that makes no sense is left out. */
export function parseFragment(address: string): Fragment {
  const parts = new URLSearchParams(address.slice(address.indexOf("#") + 1).replaceAll("&amp;", "&"));
  const at = Number.parseFloat(parts.get("at") ?? "");
  return {
    log: parts.get("log") ?? undefined,
    open: parts.get("open") ?? undefined,
    rerun: parts.get("rerun") ?? undefined,
    at: at >= 0 && at < Infinity ? at : undefined,
    overlays: parts.get("overlays")?.split("."),
  };
}

/** Whether a text is a link that holds a log, perhaps within a sentence. */
export function isLink(text: string): boolean {
  return /^[^{#]*#([^\s#&]*&(amp;)?)*log=\d+\./.test(text.slice(0, LOOKED_AT));
}

/** Whether a file starts so. Some chats turn a long message into a text file. */
export function holdsLink(bytes: Uint8Array): boolean {
  return isLink(new TextDecoder().decode(bytes.subarray(0, LOOKED_AT)));
}

/** A log as `<version>.<base64url of its gzipped lines>`. Each event's `seq` is left out: it is the line's number. */
export function packLog(log: AnyLog): string {
  const text = new TextEncoder().encode(writeLog(log).replace(/\n\{"seq":\d+,/g, "\n{"));
  if (text.length > FILE_LIMITS.linkBytes) throw new InputError("this log is too long for a link. Send it as a file.");
  return `${LINK_VERSION}.${toBase64Url(gzipSync(text, { level: 9, mtime: 0, dictionary }))}`;
}

/** Like a file, a link that was cut short is read up to its last whole round. */
export function unpackLog(packed: string): AnyLog {
  const { bytes, whole } = inFile("link", () => {
    // A mail program may have wrapped it, and a sentence may go on after it.
    const [, version, data] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/[\r\n]/g, "")) ?? [];
    if (data === undefined) throw new InputError(`holds no log, but ${quote(packed)}.`);
    if (Number(version) !== LINK_VERSION) {
      throw new InputError(`has version ${version}, which this Arcana cannot read. Update Arcana to open it.`);
    }
    return gather((sink) => gunzipping(limited(sink, FILE_LIMITS.linkBytes), dictionary), fromBase64Url(data));
  });
  const text = new TextDecoder().decode(bytes);
  let seq = 0;
  const collector = new LogCollector("link");
  collector.push(text.replace(/\n\{/g, () => `\n{"seq":${++seq},`));
  return collector.end(whole);
}

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  // One character alone is no byte. Only a link that was cut short ends so.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return fromBase64(whole.replaceAll("-", "+").replaceAll("_", "/"));
}
