const TWO_32 = 2 ** 32;

/**
 * One spin's random numbers: xoshiro128**, in 32-bit integers so that a port can match it.
 * Every `n` below is from 1 to 2²¹, where Lemire's product is exact in a double.
 */
export class Stream {
  private readonly state = new Int32Array(4);

  seed(seed: number, round: number, spin: number): void {
    let a = seed | 0;
    let b = round | 0;
    let c = (round / TWO_32) | 0;
    let d = spin | 0;
    for (let pass = 0; pass < 2; pass++) {
      a = (a + mix(d)) | 0;
      b = (b + mix(a)) | 0;
      c = (c + mix(b)) | 0;
      d = (d + mix(c)) | 0;
    }
    const { state } = this;
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** The next 32 bits, as a signed integer. */
  next(): number {
    const { state } = this;
    const a = state[0]!;
    const b = state[1]!;
    const c = state[2]! ^ a;
    const d = state[3]! ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotate(d, 11);
    return scramble(b);
  }

  below(n: number): number {
    let bits = this.next();
    while (isBiased(bits, n)) bits = this.next();
    return scale(bits, n);
  }

  /** `out[i] = lookup[below(lookup.length)]`, `count` times. Keeping the state in locals is what makes a spin fast. */
  fill(lookup: Uint8Array, out: Uint8Array, count: number): void {
    const { state } = this;
    const n = lookup.length | 0;
    let a = state[0]!;
    let b = state[1]!;
    let c = state[2]!;
    let d = state[3]!;
    for (let at = 0; at < count;) {
      const bits = scramble(b);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotate(d, 11);
      if (!isBiased(bits, n)) out[at++] = lookup[scale(bits, n)]!;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }
}

/** MurmurHash3's fmix32. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function rotate(value: number, by: number): number {
  return (value << by) | (value >>> (32 - by));
}

function scramble(word: number): number {
  return Math.imul(rotate(Math.imul(word, 5), 7), 9);
}

/** Lemire's test: these bits would make some outcomes likelier than others. Holds for any `n` up to 2³². */
export function isBiased(bits: number, n: number): boolean {
  const low = Math.imul(bits, n) >>> 0;
  return low < n && low < TWO_32 % n;
}

function scale(bits: number, n: number): number {
  return (((bits >>> 0) * n) / TWO_32) | 0;
}
