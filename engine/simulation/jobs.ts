import { freeze } from "immer";
import type { AnyConfig } from "../declare/config.ts";
import type { Turn } from "../events/turns.ts";
import { builtInGame } from "../games/built-in.ts";
import { InputError, messageOf, quote } from "../input/errors.ts";
import { breachOf, type AnyInvariant } from "../log/invariant.ts";
import { newHeader } from "../log/log.ts";
import type { ExactPays, ExactReturn, NoExactReturn, Stratum } from "../rules/exact.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Audit } from "./audit.ts";
import { auditRounds, type Auditing } from "./auditor.ts";
import { printBooks, scoutRounds, type PickedRound, type Printed, type Scouted } from "./books.ts";
import { spinFor, startFor, type Play, type Span } from "./play.ts";
import { refusalOf, type Refusal } from "./refusal.ts";
import { sampleRounds, type Sample, type Sampling } from "./sample.ts";
import { searchRounds, type Matches, type Search } from "./search.ts";
import { tallyRounds, type Tally } from "./tally.ts";
import { walkRounds, type Walked, type Walking } from "./walk.ts";

type Task =
  | { readonly kind: "tally"; readonly span: Span }
  | ({ readonly kind: "search"; readonly span: Span } & Search)
  | { readonly kind: "sample"; readonly span: Span; readonly sampling: Sampling }
  | { readonly kind: "scout"; readonly span: Span; readonly stratum: Stratum | undefined }
  | { readonly kind: "books"; readonly picks: readonly PickedRound[]; readonly firstId: number }
  | ({ readonly kind: "audit"; readonly span: Span } & Auditing)
  | ({ readonly kind: "walk" } & Walking)
  | { readonly kind: "pays" }
  | { readonly kind: "exact"; readonly byRound?: boolean };

/** A worker's task. Nothing that this file imports may load zod or RxJS, which would slow every worker's start. */
export type Job = Task & { readonly play: Play };

/** A job as it is sent: only data, with its game's id in place of the game. */
export type Order = Task & { readonly play: Omit<Play, "game"> & { readonly game: string } };

interface Results {
  tally: Tally;
  search: Matches;
  sample: Sample;
  scout: Scouted;
  books: Printed;
  audit: Audit;
  walk: Walked | undefined;
  pays: ExactPays | undefined;
  exact: ExactReturn | NoExactReturn | undefined;
}

export interface Done<Kind extends Job["kind"] = Job["kind"]> {
  readonly result: Results[Kind];
  readonly milliseconds: number;
}

export type Reply = Done | { readonly refusal: Refusal };

/** What a worker does with its messages. It answers them in order, and rejects only for a bug. */
export function answerer(): (order: Order) => Promise<Reply> {
  let last: Promise<Reply> | undefined;
  let known: { readonly key: string; readonly game: Ruleset; readonly config: AnyConfig } | undefined;

  async function replyTo(order: Order): Promise<Reply> {
    const { game: id, rulesUrl, config } = order.play;
    try {
      // Each message brings a new copy of the config. Using the first again keeps the tables that were made from it.
      const key = JSON.stringify([id, rulesUrl, config]);
      if (known?.key !== key) {
        // A copy is no longer frozen. A rule could then change it, and its draws would weigh it afresh each time.
        known = { key, config: freeze(config, true), game: builtInGame(id) ?? (await importGame(id, rulesUrl)) };
      }
      const play = { ...order.play, game: known.game, config: known.config };
      const invariantUrl = order.kind === "search" ? order.invariantUrl : undefined;
      const fails = invariantUrl === undefined ? undefined : await importInvariant(invariantUrl, play);
      const start = performance.now();
      const result = resultOf({ ...order, play }, fails);
      return { result, milliseconds: performance.now() - start };
    } catch (error) {
      return { refusal: refusalOf(error) };
    }
  }
  return (order) => (last = Promise.resolve(last).then(() => replyTo(order)));
}

async function importGame(id: string, rulesUrl: string | undefined): Promise<Ruleset> {
  const fault = (reason: string): InputError => new InputError(`a worker could not load ${quote(id)}: ${reason}`);
  if (rulesUrl === undefined) throw fault("its project is not at hand.");
  const { default: game } = (await import(/* @vite-ignore */ rulesUrl).catch((error: unknown) => {
    throw fault(messageOf(error));
  })) as { default?: Ruleset };
  if (game?.id !== id) throw fault(`the project's game is now ${quote(game?.id)}.`);
  return game;
}

/** Whether a round fails the invariant. */
async function importInvariant(url: string, play: Play): Promise<(round: Turn) => boolean> {
  const { default: invariant } = (await import(/* @vite-ignore */ url)) as { default: AnyInvariant };
  const header = newHeader(play.game, play.config, startFor(play, 1));
  return (round) => breachOf(invariant, header, round) !== undefined;
}

function resultOf(job: Job, fails?: (round: Turn) => boolean): Done["result"] {
  switch (job.kind) {
    case "tally":
      return tallyRounds(job.play, job.span);
    case "search":
      return searchRounds(job.play, job.span, job.pattern, job.limit, fails);
    case "sample":
      return sampleRounds(job.play, job.span, job.sampling);
    case "scout":
      return scoutRounds(job.play, job.span, job.stratum);
    case "books":
      return printBooks(job.play, job.picks, job.firstId);
    case "audit":
      return auditRounds(job.play, job.span, job);
    case "walk":
      return walkRounds(job.play, job);
    case "pays":
      return job.play.game.exact?.paysOf?.(spinFor(job.play));
    case "exact":
      return job.play.game.exact?.returnOf(spinFor(job.play), job.byRound);
  }
}
