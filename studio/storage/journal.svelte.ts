import { z } from "zod";
import type { Turn } from "../../engine/events/index.ts";
import { messageOf, quote, validate } from "../../engine/input/index.ts";
import { discoveryOf, discoverySchema, isDiscoveryEvent, keyOf, type Discovery } from "../../engine/wand/for-studio.ts";
import type { ShelfRecord } from "./database.ts";
import type { Shelf } from "./shelf.svelte.ts";

const findSchema = z.strictObject({
  discovery: discoverySchema,
  /** Rises with each find. No clock orders them. */
  order: z.int(),
  /** Absent for a find that came from a journal file. */
  moment: z.strictObject({ replayId: z.string(), seq: z.int().min(1) }).optional(),
});

export type Find = z.output<typeof findSchema>;

interface Damage {
  readonly name: string;
  readonly message: string;
}

/** What has been discovered by playing here. A find is a row of its own, so that no tab can write over another's. */
export class KeptJournal {
  private readonly shelf: Shelf<unknown>;
  private readonly rows = $derived.by(() => this.shelf.items.map(readRow));

  /** Oldest first. */
  readonly finds: readonly Find[] = $derived(
    this.rows.filter((row) => "order" in row).sort((a, b) => a.order - b.order),
  );
  readonly discoveries: readonly Discovery[] = $derived(this.finds.map(({ discovery }) => discovery));
  /** Rows that can't be read. They stay stored until the user removes them. */
  readonly damaged: readonly Damage[] = $derived(this.rows.filter((row) => "message" in row));

  constructor(shelf: Shelf<unknown>) {
    this.shelf = shelf;
  }

  /** Keeps the discoveries of a turn that was just played. */
  async gather(turn: Turn, replayId: string): Promise<void> {
    await this.shelf.ready;
    const last = this.finds.at(-1)?.order ?? 0;
    await this.keep(
      turn.filter(isDiscoveryEvent).map((event, at) => ({
        discovery: discoveryOf(event),
        order: last + 1 + at,
        moment: { replayId, seq: event.seq },
      })),
    );
  }

  /** Takes in a saved journal, as older than the finds made here. Resolves to how many were new. */
  async load(discoveries: readonly Discovery[]): Promise<number> {
    await this.shelf.ready;
    const first = (this.finds[0]?.order ?? 1) - discoveries.length;
    return this.keep(discoveries.map((discovery, at) => ({ discovery, order: first + at })));
  }

  removeDamaged(damage: Damage): Promise<void> {
    return this.shelf.delete(damage.name);
  }

  private async keep(finds: readonly Find[]): Promise<number> {
    const known = this.shelf.items.map(({ name }) => name);
    const fresh = finds.filter(({ discovery }) => !known.includes(keyOf(discovery)));
    await Promise.all(fresh.map((find) => this.shelf.put(keyOf(find.discovery), find)));
    return fresh.length;
  }
}

function readRow({ name, value }: ShelfRecord): Find | Damage {
  const damage = (reason: string): Damage => ({
    name,
    message: `The stored find ${quote(name)} is damaged: ${reason}`,
  });
  try {
    const find = validate(findSchema, value);
    return keyOf(find.discovery) === name ? find : damage("discovery: is not the one that its name stands for.");
  } catch (error) {
    return damage(messageOf(error));
  }
}
