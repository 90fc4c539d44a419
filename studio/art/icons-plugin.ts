import type { Plugin } from "vite";

const MODULE = "virtual:game-icons";

/** By Lorc, Delapouite, Caro Asercion, Cathelineau and Skoll of game-icons.net, under CC BY 3.0. */
const ICONS = {
  ornaments: {
    cover: "all-seeing-eye",
    anchor: "hearts",
    joker: "jester-hat",
    tag: "rune-stone",
    spell: "crystal-wand",
    pattern: "magic-swirl",
  },
  jokers: {
    tag_specialist: "target-arrows",
    rainbow_mage: "rainbow-star",
    combo_catalyst: "bubbling-flask",
    pyromancer: "fire-spell-cast",
    gemini: "gemini",
    alchemist: "round-bottom-flask",
    skeptic: "spectacles",
    stormcaller: "lightning-storm",
    archmage: "wizard-staff",
    echo: "echo-ripples",
    resonator: "resonance",
    hermit: "tarot-09-the-hermit",
    curator: "bookshelf",
    ringmaster: "top-hat",
  },
  tags: {
    Fire: "small-fire",
    Water: "drop",
    Air: "whirlwind",
    Earth: "stone-pile",
    Metal: "anvil",
    Shadow: "moon",
    Arcane: "crystal-ball",
  },
  cards: {
    the_magician: "tarot-01-the-magician",
    the_empress: "tarot-03-the-empress",
    the_emperor: "tarot-04-the-emperor",
    justice: "tarot-11-justice",
    the_devil: "tarot-15-the-devil",
    the_star: "tarot-17-the-star",
    the_moon: "tarot-18-the-moon",
    the_sun: "tarot-19-the-sun",
  },
};

/** Takes the icons above out of a set of thousands, so that only they ship. */
export function gameIcons(): Plugin {
  return {
    name: "arcana:game-icons",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const file = await this.resolve("@iconify-json/game-icons/icons.json");
      const text = await this.fs.readFile(file!.id.replace(/\?.*/, ""), { encoding: "utf8" });
      const { icons } = JSON.parse(text) as { icons: Record<string, { body: string }> };
      const pathOf = (name: string): string => / d="([^"]+)"/.exec(icons[name]!.body)![1]!;
      return Object.entries(ICONS)
        .map(([group, names]) => {
          const paths = Object.entries(names).map(([key, name]) => [key, pathOf(name)]);
          return `export const ${group} = ${JSON.stringify(Object.fromEntries(paths))};`;
        })
        .join("\n");
    },
  };
}
