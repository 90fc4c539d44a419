// Whom the studio's server talks to.
import type { IncomingMessage } from "node:http";
import { InputError, quote } from "../../input/errors.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
/** Browsers keep every name under `localhost` on this machine. */
const LOOPBACK_ORIGIN = /^https?:\/\/(127(\.\d{1,3}){3}|([\w-]+\.)*localhost|\[::1\])(:\d+)?$/i;

/** Any other name means that some site has pointed its own name at this machine, to read the log. */
export function isToLoopback({ headers }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(headers.host ?? "");
}

/** A browser names the page's origin in every request that could change anything, and lets no page give another. */
export function isFromStudio({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** Without an origin it is no page, but a program on this machine. */
export function isFromAllowed({ headers: { origin } }: IncomingMessage, named: readonly string[]): boolean {
  return origin === undefined || LOOPBACK_ORIGIN.test(origin) || named.includes(origin);
}

/** As a browser spells it. A page from a file has the origin "null". */
export function parseOrigin(text: string): string {
  if (text === "null") return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && !url.host.includes("*")) return `${url.protocol}//${url.host}`;
  throw new InputError(`--allow-origin: ${quote(text)} is not one origin, such as https://game.example:8080.`);
}
