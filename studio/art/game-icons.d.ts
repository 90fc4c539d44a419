/** Made by icons-plugin.ts. */
declare module "virtual:game-icons" {
  export const ornaments: Readonly<Record<"cover" | "anchor" | "joker" | "tag" | "spell" | "pattern", string>>;
  export const jokers: Readonly<Record<string, string>>;
  export const tags: Readonly<Record<string, string>>;
  export const cards: Readonly<Record<string, string>>;
}
