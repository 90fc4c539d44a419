// Gathers all that can be known of a game's rounds: by closed forms, by playing every outcome, or else by sampling.
import type { ExactPays, NoExactReturn, Stratum } from "../rules/exact.ts";
import { total } from "../rules/total.ts";
import { addAudits, type Audit, type PartNumber } from "../simulation/audit.ts";
import type { Job } from "../simulation/jobs.ts";
import type { Play } from "../simulation/play.ts";
import type { Pool } from "../simulation/pool.ts";
import type { Watch } from "../simulation/simulate.ts";
import { ROUNDS_PER_STRATUM } from "../simulation/estimate.ts";

/** The same on any machine, so that sums are rounded alike however many workers there are. */
const ROUNDS_PER_JOB = 20_000;
const LEAST_ROUNDS = 100;

export interface Measurement {
  readonly play: Play;
  readonly exact: ExactPays | undefined;
  /** What the game says where it has no exact return. */
  readonly inexact: NoExactReturn | undefined;
  /** Whether the rounds are all that the game has, and no sample. */
  readonly isWalked: boolean;
  readonly groups: readonly Group[];
}

/** The rounds of a stratum, or without one, of any kind. */
export interface Group {
  readonly stratum: Stratum | undefined;
  readonly audit: Audit;
}

export function partOf({ game }: Play, feature: string | undefined): PartNumber {
  return game.features.findIndex(({ id }) => id === feature) + 1;
}

/** Plays about `rounds` rounds at most. Progress is from 0 to 1. A run that is ended early has no result. */
export async function measure(
  pool: Pool,
  play: Play,
  rounds: number,
  watch: Watch<number> = {},
): Promise<Measurement | undefined> {
  const { result: exact } = await pool.run({ kind: "pays", play });
  const { result: known } = await pool.run({ kind: "exact", play });
  const walked = await walk(pool, play, rounds, watch);
  const groups = walked ? [{ stratum: undefined, audit: walked }] : await sample(pool, play, exact, rounds, watch);
  if (watch.signal?.aborted) return undefined;
  return {
    play,
    exact,
    inexact: known && "because" in known ? known : undefined,
    isWalked: walked !== undefined,
    groups,
  };
}

async function walk(pool: Pool, play: Play, most: number, watch: Watch<number>): Promise<Audit | undefined> {
  const { result: first } = await pool.run({ kind: "walk", play, branch: 0, most });
  if (!first) return undefined;
  const { branches } = first;
  function* others(): Generator<Job & { kind: "walk" }> {
    for (let branch = 1; branch < branches; branch++) yield { kind: "walk", play, branch, most };
  }
  let { audit } = first;
  for await (const { job, result } of pool.inOrder(others(), watch.signal)) {
    if (!result) return undefined;
    audit = addAudits(audit, result.audit);
    watch.onProgress?.((job.branch + 1) / branches);
  }
  return audit;
}

/** Rare strata win the most, so each gets rounds by the root of its chance, which is far more than its share. */
async function sample(
  pool: Pool,
  play: Play,
  exact: ExactPays | undefined,
  rounds: number,
  watch: Watch<number>,
): Promise<Group[]> {
  const strata = exact?.strata.length ? exact.strata : [undefined];
  const exactParts = exact?.parts.map(({ feature }) => partOf(play, feature)) ?? [];
  const roots = strata.map((stratum) => Math.sqrt(stratum?.chance ?? 1));
  const perRoot = rounds / total(roots, (root) => root);
  const counts = roots.map((root) => (root > 0 ? Math.max(LEAST_ROUNDS, Math.round(root * perRoot)) : 0));
  // The rounding is made up in the largest, so that as many are played as were asked for.
  const most = counts.indexOf(Math.max(...counts));
  counts[most] = Math.max(LEAST_ROUNDS, counts[most]! + rounds - total(counts, (count) => count));
  function* jobs(): Generator<Job & { kind: "audit" }> {
    for (const [place, stratum] of strata.entries()) {
      for (let done = 0; done < counts[place]!; done += ROUNDS_PER_JOB) {
        const span = {
          from: 1 + place * ROUNDS_PER_STRATUM + done,
          count: Math.min(ROUNDS_PER_JOB, counts[place]! - done),
        };
        yield { kind: "audit", play, span, stratum, exactParts };
      }
    }
  }

  const audits = new Map<Stratum | undefined, Audit>();
  let played = 0;
  for await (const { job, result } of pool.inOrder(jobs(), watch.signal)) {
    const before = audits.get(job.stratum);
    audits.set(job.stratum, before ? addAudits(before, result) : result);
    watch.onProgress?.((played += result.rounds) / rounds);
  }
  return [...audits].map(([stratum, audit]) => ({ stratum, audit }));
}
