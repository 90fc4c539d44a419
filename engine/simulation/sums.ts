/** The largest amount whose square is exact in a double. */
const LARGEST_ROOT = Math.floor(Math.sqrt(Number.MAX_SAFE_INTEGER));

/** A 95% interval reaches this many standard errors to either side. */
export const Z_95 = 1.959964;

/** An exact sum of whole numbers, none negative. It adds in a double, and carries into a bigint before that rounds. */
export class Sum {
  private recent = 0;
  private carried = 0n;

  get total(): bigint {
    return this.carried + BigInt(this.recent);
  }

  add(amount: number): void {
    const sum = this.recent + amount;
    if (sum <= Number.MAX_SAFE_INTEGER) this.recent = sum;
    else this.carry(BigInt(amount));
  }

  addSquare(amount: number): void {
    if (amount <= LARGEST_ROOT) this.add(amount * amount);
    else this.carry(BigInt(amount) ** 2n);
  }

  addTimes(amount: number, times: number): void {
    this.carry(BigInt(amount) * BigInt(times));
  }

  private carry(amount: bigint): void {
    this.carried = this.total + amount;
    this.recent = 0;
  }
}

/** What a mean and its spread are computed from. */
export interface Moments {
  readonly rounds: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

/** The sample variance, of two rounds or more. The subtraction is exact, so no precision is lost to it. */
export function varianceOf({ rounds, sum, squares }: Moments): number {
  return Number(BigInt(rounds) * squares - sum * sum) / rounds / (rounds - 1);
}
