// Chance and time from outside the engine, which no replay can bring back.

/** A call to one of them. Its stack leads to the caller. */
export class OutsideCall extends Error {}

/** Node and the test runner read the clock for a `console.log` in a rule, which does no harm. */
const HARMLESS_CALLER = /\(?node:|node_modules[\\/]@?vitest/;

const SOURCES: readonly (readonly [name: string, owner: object, key: string])[] = [
  ["Math.random()", Math, "random"],
  ["Date.now()", Date, "now"],
  ["new Date()", globalThis, "Date"],
  ["performance.now()", performance, "now"],
  ["crypto.getRandomValues()", crypto, "getRandomValues"],
  ["crypto.randomUUID()", crypto, "randomUUID"],
];

/** Runs `work`, and then throws the first such call that it made. Thrown at once, a rule could catch it. */
export function withoutOutside<Result>(work: () => Result): Result {
  let first: OutsideCall | undefined;
  const note = (name: string, trap: (...args: never[]) => unknown): void => {
    if (first) return;
    const call = new OutsideCall(name);
    Error.captureStackTrace(call, trap);
    if (!HARMLESS_CALLER.test(call.stack?.split("\n")[1] ?? "")) first = call;
  };
  const restorers = SOURCES.map(([name, owner, key]) => {
    const own = Object.getOwnPropertyDescriptor(owner, key);
    const apply: ProxyHandler<() => unknown>["apply"] = (target, self, args) => {
      note(name, apply!);
      return Reflect.apply(target, self, args);
    };
    const construct: ProxyHandler<() => unknown>["construct"] = (target, args, made) => {
      if (args.length === 0) note(name, construct!);
      return Reflect.construct(target, args, made) as object;
    };
    const value = new Proxy(Reflect.get(owner, key) as () => unknown, { apply, construct });
    Object.defineProperty(owner, key, { value, configurable: true, writable: true });
    return () => (own ? Object.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
  });
  try {
    const result = work();
    if (first) throw first;
    return result;
  } finally {
    for (const restore of restorers) restore();
  }
}
