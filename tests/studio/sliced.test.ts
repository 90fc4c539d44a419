import { setTimeout as wait } from "node:timers/promises";
import { firstValueFrom, lastValueFrom, take, toArray } from "rxjs";
import { describe, expect, it } from "vitest";
import { sliced } from "../../studio/playback/sliced.ts";

describe("sliced work", () => {
  it("ends with its result", async () => {
    const work = function* () {
      yield 0.5;
      return "found";
    };
    expect(await lastValueFrom(sliced(work()))).toEqual({ done: true, result: "found" });
  });

  it("reports its progress as it goes, and takes no step once it is cancelled", async () => {
    let steps = 0;
    const endless = function* () {
      for (;;) yield 1 - 1 / ++steps;
    };
    const reports = await firstValueFrom(sliced(endless()).pipe(take(3), toArray()));
    expect(reports.map(({ done }) => done)).toEqual([false, false, false]);
    expect(reports[2].progress).toBeGreaterThan(reports[0].progress);
    const taken = steps;
    await wait(50);
    expect(steps).toBe(taken);
  });
});
