import type { WandRules } from "../wand/rules.ts";

export const ROLES = ["wild", "scatter"] as const;

/** What the config of every game holds, beside the game's own settings. */
export interface AnyConfig {
  readonly name: string;
  /** A round costs this many times the bet per line. */
  readonly lineBets: number;
  readonly startBalance: number;
  readonly symbols: readonly { readonly id: string }[];
  /** Each as its row in every column. The viewport draws them. */
  readonly paylines?: readonly (readonly number[])[] | undefined;
  /** Each feature's settings, under its id in lower case. */
  readonly features?: Readonly<Record<string, unknown>> | undefined;
  /** In bets. The spin that reaches it is the last, and the round's win is cut to it. */
  readonly maxWin?: number | undefined;
  /** A bought round costs this many bets. */
  readonly buy?: { readonly cost: number } | undefined;
  readonly wand?: WandRules | undefined;
}

type Part<T> = T extends readonly unknown[] ? T : T extends object ? { readonly [Key in keyof T]?: Part<T[Key]> } : T;

/** Any part of a config. Symbols merge by `id`, and other lists replace. */
export type PartOf<Config extends AnyConfig> = Part<Omit<Config, "symbols">> & {
  readonly symbols?: readonly (Partial<Config["symbols"][number]> & { readonly id: string })[];
};
