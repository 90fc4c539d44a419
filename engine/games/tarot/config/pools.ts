// `tier` decides the pools. A file may spell them out, and must then agree. But `pools.PREMIUM` may leave out a symbol
// of weight 0, which is then only a picture: no feature reveals it.
import {
  checkDistinct,
  checkOf,
  FieldError,
  quote,
  under,
  unknown,
  type ConfigShape,
  type Draft,
  type Tier,
} from "../../../define/raw.ts";
import { SLOT_FIELDS, type Pools, type SymbolConfig } from "./fields.ts";

type Listed = readonly Pick<SymbolConfig, "id" | "tier" | "baseWeight">[];

export function poolsOf(symbols: Listed, pictures: readonly string[] = []): Required<Pools> {
  const idsOf = (tier: Tier): string[] =>
    symbols
      .filter((symbol) => symbol.tier === tier)
      .filter(({ id, baseWeight }) => tier !== "PREMIUM" || baseWeight > 0 || !pictures.includes(id))
      .map(({ id }) => id);
  return { LOW: idsOf("LOW"), PREMIUM: idsOf("PREMIUM"), TAROT: idsOf("TAROT") };
}

/** The premiums that are only pictures. */
export function picturesOf(pools: Pools | undefined, symbols: Listed): string[] {
  const revealed = pools?.PREMIUM;
  return symbols
    .filter(({ id, tier, baseWeight }) => tier === "PREMIUM" && baseWeight === 0 && revealed?.includes(id) === false)
    .map(({ id }) => id);
}

export function checkPools(pools: Pools | undefined, symbols: Listed): void {
  const ids = symbols.map(({ id }) => id);
  for (const [tier, members = []] of Object.entries(poolsOf(symbols, picturesOf(pools, symbols)))) {
    const given = pools?.[tier as keyof Pools];
    if (!given) continue;
    checkDistinct(given, (at) => ["pools", tier, at]);
    given.forEach((id, at) => {
      if (members.includes(id)) return;
      const reason = ids.includes(id) ? `the tier of ${quote(id)} is not ${tier}.` : unknown("symbol", id, ids);
      throw new FieldError(["pools", tier, at], reason);
    });
    const missing = members.find((id) => !given.includes(id));
    if (missing) throw new FieldError(["pools", tier], `must list ${quote(missing)}, whose tier is ${tier}.`);
  }
}

const checkShape = checkOf(SLOT_FIELDS.pools, { symbols: [], features: [], modes: [] });
const listedIn = ({ symbols }: Draft): Listed => symbols as unknown as Listed;

/** While layers go on, a draft has no `isTarot`, and its `pools` are only the pictures. So a layer can change a tier. */
export const POOL_LAYERS: Pick<ConfigShape, "open" | "laid" | "finish"> = {
  open: (draft) => ({
    ...draft,
    pools: picturesOf(draft.pools as Pools | undefined, listedIn(draft)),
    symbols: draft.symbols.map((symbol) => ({ ...symbol, isTarot: undefined })),
  }),
  laid(draft, part, below) {
    const pools = under(["pools"], () => checkShape(part.pools)) as Pools | undefined;
    checkPools(pools, listedIn(draft));
    return { ...draft, pools: pools?.PREMIUM ? picturesOf(pools, listedIn(draft)) : below.pools };
  },
  finish: (draft) => ({
    ...draft,
    symbols: draft.symbols.map((symbol) => ({ ...symbol, isTarot: symbol.isTarot ?? symbol.tier === "TAROT" })),
    pools: poolsOf(listedIn(draft), draft.pools as string[]),
  }),
};
