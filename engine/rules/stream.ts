const TWO_32 = 2 ** 32;

// These are constants because V8 then inlines them with no check. A function declaration could be reassigned.

/** MurmurHash3's fmix32. */
const mix = (value: number): number => {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

const rotate = (value: number, by: number): number => (value << by) | (value >>> (32 - by));

const scramble = (word: number): number => Math.imul(rotate(Math.imul(word, 5), 7), 9);

const scale = (bits: number, n: number): number => ((bits >>> 0) * (n / TWO_32)) | 0;

/** Negative for all the bits that `isBiased` refuses, and for few others. Unlike it, this takes no division. */
const doubtOf = (bits: number, n: number): number => ((Math.imul(bits, n) >>> 1) - n) | 0;

/** Lemire's test: these bits would make some outcomes likelier than others. Holds for any `n` up to 2³². */
export function isBiased(bits: number, n: number): boolean {
  return Math.imul(bits, n) >>> 0 < TWO_32 % n;
}

/** Each step of mixing a state waits for the last, so a processor mixes several states in little more time than one. */
const BATCH = 16;
/** Rounds mostly come in a row, so this is a batch of paid spins: of this seed, and from this round on. */
const batch = { seed: NaN, from: 0 };
/** Four words in each slot: the batch's states, and then one for any other spin. */
const states = new Int32Array(4 * (BATCH + 1));

/**
 * Mixes the states that a spin starts with in so many rounds, from `slot` on. The words start as the seed, the round's
 * two halves and the spin. Twice over, each takes in the mix of the one before it.
 */
const mixStates = (seed: number, from: number, spin: number, slot: number, rounds: number): void => {
  const firstA = (seed + mix(spin)) | 0;
  const mixOfA = mix(firstA);
  for (let done = 0; done < rounds; done++) {
    const round = from + done;
    const firstB = ((round | 0) + mixOfA) | 0;
    const firstC = (((round / TWO_32) | 0) + mix(firstB)) | 0;
    const firstD = (spin + mix(firstC)) | 0;
    const a = (firstA + mix(firstD)) | 0;
    const b = (firstB + mix(a)) | 0;
    const c = (firstC + mix(b)) | 0;
    const at = 4 * (slot + done);
    states[at] = a;
    states[at + 1] = b;
    states[at + 2] = c;
    states[at + 3] = firstD + mix(c);
  }
};

/** Mixes a state that the batch lacks, and returns its slot. */
const mixAnew = (seed: number, round: number, spin: number): number => {
  if (spin !== 0) {
    mixStates(seed, round, spin, BATCH, 1);
    return BATCH;
  }
  mixStates(seed, round, 0, 0, BATCH);
  batch.seed = seed;
  batch.from = round;
  return 0;
};

/**
 * One spin's random numbers: xoshiro128**, in 32-bit integers so that a port can match it.
 * Every `n` below is from 1 to 2²¹, where Lemire's product is exact in a double.
 */
export class Stream {
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  seed(seed: number, round: number, spin: number): void {
    const ahead = round - batch.from;
    const isMixed = spin === 0 && seed === batch.seed && ahead >= 0 && ahead < BATCH;
    const at = 4 * (isMixed ? ahead | 0 : mixAnew(seed, round, spin));
    this.keep(states[at]!, states[at + 1]!, states[at + 2]!, states[at + 3]!);
  }

  /** The next 32 bits, as a signed integer. */
  next(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.keep(a ^ d, b ^ c, c ^ (b << 9), rotate(d, 11));
    return scramble(b);
  }

  below(n: number): number {
    const bits = this.next();
    return doubtOf(bits, n) < 0 && isBiased(bits, n) ? this.below(n) : scale(bits, n);
  }

  /** `out[i] = lookup[below(lookup.length)]`, `count` times. Keeping the state in locals is what makes a spin fast. */
  fill(lookup: Uint8Array, out: Uint8Array, count: number): void {
    const n = lookup.length | 0;
    let { a, b, c, d } = this;
    let doubt = 0;
    for (let at = 0; at < count; at++) {
      const bits = scramble(b);
      doubt |= doubtOf(bits, n);
      out[at] = lookup[scale(bits, n)]!;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotate(d, 11);
    }
    // The loop is faster for having no branch, so the rare run with a doubtful draw is drawn again, one by one.
    if (doubt >= 0) this.keep(a, b, c, d);
    else for (let at = 0; at < count; at++) out[at] = lookup[this.below(n)]!;
  }

  /** `out[i] = below(limits[i])`, `count` times, in the same way. */
  fillBelow(limits: Int32Array, out: Int32Array, count: number): void {
    let { a, b, c, d } = this;
    let doubt = 0;
    for (let at = 0; at < count; at++) {
      const bits = scramble(b);
      doubt |= doubtOf(bits, limits[at]!);
      out[at] = scale(bits, limits[at]!);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotate(d, 11);
    }
    if (doubt >= 0) this.keep(a, b, c, d);
    else for (let at = 0; at < count; at++) out[at] = this.below(limits[at]!);
  }

  private keep(a: number, b: number, c: number, d: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }
}
