/** Reads ahead for a while, to learn whether a stream ends by then. `bytes` is all of it, from its start. */
export async function peek(
  source: AsyncIterator<Uint8Array>,
  ms: number,
): Promise<{ bytes: AsyncIterable<Uint8Array>; ended: boolean }> {
  const pieces: Uint8Array[] = [];
  const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), ms).unref());
  let next = source.next();
  let read = await Promise.race([late, next]);
  while (read && !read.done) {
    pieces.push(read.value);
    read = await Promise.race([late, (next = source.next())]);
  }

  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield* pieces.splice(0);
      for (let rest = await next; !rest.done; rest = await source.next()) yield rest.value;
    } finally {
      await source.return?.();
    }
  }
  // Until `all` is read, nobody waits for it.
  next.catch(() => undefined);
  return { bytes: all(), ended: read !== undefined };
}
