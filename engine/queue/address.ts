import { InputError } from "../input/errors.ts";

/** Where Redis is. Only `shown` may be printed. */
export interface Address {
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly isSecure: boolean;
}

const REDIS_PORT = 6379;

/** No fault quotes the text: in a URL that is wrong, any part may be a piece of the password. */
export function parseAddress(text: string): Address {
  const url = URL.parse(text.trim());
  const isRedis = url && /^rediss?:$/.test(url.protocol) && url.hostname !== "";
  if (!isRedis || !/^\/?\d*$/.test(url.pathname) || url.search !== "" || url.hash !== "") throw malformed();
  const port = Number(url.port || REDIS_PORT);
  const db = Number(url.pathname.slice(1));
  return {
    shown: `${url.protocol}//${url.hostname}:${port}${db > 0 ? `/${db}` : ""}`,
    host: url.hostname.replace(/^\[(.*)\]$/, "$1"),
    port,
    db,
    username: decoded(url.username),
    password: decoded(url.password),
    isSecure: url.protocol === "rediss:",
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw malformed();
  }
}

function malformed(): InputError {
  return new InputError(
    "it must be a URL, as in redis://HOST:6379. Any USER:PASSWORD@ goes before the host, with / ? # % written as %2F %3F %23 %25.",
  );
}
