// Sets of up to 32 small numbers, such as cells, columns or symbols, as the bits of an integer.

/** The set of 0 to `count` − 1, for a count from 1 to 32. */
export function firstBits(count: number): number {
  return (-1 >>> (32 - count)) | 0;
}

export function hasBit(bits: number, member: number): boolean {
  return ((bits >>> member) & 1) === 1;
}

/** The least member of a set that is not empty. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The member that has so many before it. */
export function memberAt(bits: number, place: number): number {
  const hasNoGap = (bits & (bits + 1)) === 0;
  if (hasNoGap) return place;
  let left = bits;
  for (let skip = place; skip > 0; skip--) left &= left - 1;
  return lowestBit(left);
}

/** In rising order. */
export function membersOf(bits: number): number[] {
  const members: number[] = [];
  for (let left = bits; left !== 0; left &= left - 1) members.push(lowestBit(left));
  return members;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
