// The generator from its description, in BigInt, sharing no trick with the engine's 32-bit arithmetic.
const word = (value: bigint) => BigInt.asUintN(32, value);
const rotate = (value: bigint, by: bigint) => word((value << by) | (value >> (32n - by)));

function fmix32(h: bigint) {
  h = word((h ^ (h >> 16n)) * 0x85ebca6bn);
  h = word((h ^ (h >> 13n)) * 0xc2b2ae35n);
  return h ^ (h >> 16n);
}

export function generator(seed: number, round: number, spin: number) {
  let [a, b, c, d] = [BigInt(seed), word(BigInt(round)), BigInt(round) >> 32n, BigInt(spin)];
  for (let pass = 0; pass < 2; pass++) {
    a = word(a + fmix32(d));
    b = word(b + fmix32(a));
    c = word(c + fmix32(b));
    d = word(d + fmix32(c));
  }

  function next() {
    const result = word(rotate(word(b * 5n), 7n) * 9n);
    const shifted = word(b << 9n);
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11n);
    return result;
  }

  function below(n: number): number {
    const product = next() * BigInt(n);
    return word(product) < 2n ** 32n % BigInt(n) ? below(n) : Number(product >> 32n);
  }

  return { below };
}
