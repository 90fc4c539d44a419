import { readLog, verifyLog } from "arcana-engine";
import { describe, expect, it } from "vitest";
import { DEFAULT_GAME } from "../../engine/games/built-in.ts";
import { newHeader } from "../../engine/log/index.ts";
import { Ledger } from "../../studio/playable/ledger.ts";
import type { Bookmark, Entry, Sitting, Sittings } from "../../studio/playable/sittings.ts";

class Store implements Sittings {
  all = new Map<number, { identity: string; entries: Entry[] }>();
  full = false;
  private made = 0;

  async read(identity: string, known?: Bookmark) {
    const [id, sitting] = [...this.all].findLast(([, one]) => one.identity === identity) ?? [];
    const from = known && id === known.id ? Math.max(0, known.entries - 1) : 0;
    return sitting && { id: id!, from, entries: sitting.entries.slice(from) };
  }

  async begin({ identity }: Sitting, entries: readonly Entry[]) {
    if (this.full) throw new Error("full");
    this.all.set(++this.made, { identity, entries: [...entries] });
    return this.made;
  }

  async append(after: Bookmark, entries: readonly Entry[]) {
    if (this.full) throw new Error("full");
    const stored = this.all.get(after.id)?.entries;
    return stored?.length === after.entries && stored.push(...entries) > 0;
  }

  async markShown({ id, entries }: Bookmark) {
    const stored = this.all.get(id)!.entries;
    stored[entries - 1] = { ...stored[entries - 1]!, shown: true };
  }
}

async function tabOn(store: Store, changes = {}) {
  const header = newHeader(DEFAULT_GAME, DEFAULT_GAME.config, { balance: 1000 });
  const playable = { header, seed: 1, from: 1, betPerLine: 1, debug: false, code: "a", ...changes };
  const ledger = new Ledger(playable, DEFAULT_GAME, store);
  await ledger.catchUp();
  return ledger;
}

const deal = (ledger: Ledger) => ledger.run({ type: "PlayRound", seed: 1, round: ledger.rounds + 1, betPerLine: 1 });

async function play(ledger: Ledger, rounds: number) {
  for (let done = 0; done < rounds; done++) {
    expect(await deal(ledger)).toBe(true);
    ledger.markShown();
  }
}

/** Of its log, which must verify. */
function roundsIn(ledger: Ledger) {
  const log = readLog(ledger.text.join(""));
  expect(verifyLog(log).ok).toBe(true);
  return log.events.flatMap((event) => (event.type === "RoundStarted" ? event.round : []));
}

describe("a build's ledger", () => {
  it("goes on after a reload, with credits that were added between rounds", async () => {
    const store = new Store();
    const first = await tabOn(store);
    await first.run({ type: "AddCredits", amount: 5 });
    await play(first, 2);
    const { balance, grid } = first.state;
    await first.run({ type: "AddCredits", amount: 100 });
    const second = await tabOn(store);
    expect(second.state).toMatchObject({ balance: balance + 100, grid });
    expect(second.lastRound?.round).toBe(2);
    await play(second, 1);
    expect(roundsIn(second)).toEqual([1, 2, 3]);
  });

  it("keeps a round out of the state, in every tab, until one has shown it", async () => {
    const store = new Store();
    const first = await tabOn(store);
    await deal(first);
    const second = await tabOn(store);
    expect([first.state.balance, second.state.balance]).toEqual([1000, 1000]);
    expect(second.unshown).toEqual(first.unshown);
    first.markShown();
    expect(await second.catchUp()).toBe(true);
    expect(second.unshown).toBeUndefined();
  });

  it("lets only one of two tabs play the next round", async () => {
    const store = new Store();
    const [first, second] = [await tabOn(store), await tabOn(store)];
    await play(first, 1);
    expect(await deal(second)).toBe(false);
    await play(second, 1);
    expect(await deal(first)).toBe(false);
    expect(roundsIn(first)).toEqual([1, 2]);
  });

  it("loses nothing while storage is full, and stores it all once there is room", async () => {
    const store = new Store();
    const ledger = await tabOn(store);
    await play(ledger, 1);
    store.full = true;
    await play(ledger, 2);
    expect([ledger.failing, roundsIn(ledger)]).toEqual([true, [1, 2, 3]]);
    store.full = false;
    await play(ledger, 1);
    expect([ledger.failing, roundsIn(await tabOn(store))]).toEqual([false, [1, 2, 3, 4]]);
  });

  it("stores everything again if storage was cleared", async () => {
    const store = new Store();
    const ledger = await tabOn(store);
    await play(ledger, 2);
    store.all.clear();
    await play(ledger, 1);
    expect(roundsIn(await tabOn(store))).toEqual([1, 2, 3]);
  });

  it("starts afresh under other rules or another seed, and when asked to, and keeps what went before", async () => {
    const store = new Store();
    const ledger = await tabOn(store);
    await play(ledger, 2);
    for (const changes of [{ code: "b" }, { seed: 2 }]) expect((await tabOn(store, changes)).rounds).toBe(0);
    await ledger.startOver();
    expect((await tabOn(store)).state.balance).toBe(1000);
    expect([...store.all.values()].map(({ entries }) => entries.length)).toEqual([2, 0]);
  });
});
