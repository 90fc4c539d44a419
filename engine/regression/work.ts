/** Long work, which yields how far it has come, from 0 to 1, so that a page can go on between its steps. */
export type Work<Result> = Generator<number, Result>;

export function finish<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
