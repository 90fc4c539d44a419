/** Made by icons-plugin.ts. */
declare module "virtual:game-icons" {
  export const symbols: Readonly<Record<string, string>>;
  export const ornaments: Readonly<Record<"cover" | "anchor", string>>;
}
