import { EDITOR, type Simulator } from "../../models/maths/simulator.svelte.ts";
import { configFilesIn, exportFile, exportFolder } from "../../sharing/config-files.ts";
import { pickFiles } from "../../ui/files.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, withoutEvents, type Action, type Group } from "./action.ts";

const inConfig = { views: ["Config"] } as const;

function whileFaulty({ configEditor }: Studio): string | undefined {
  return configEditor.fault && "The edited config is not valid yet.";
}

function asking(tool: Simulator["tool"], name: string, also: string): Action {
  return { name, also, views: ["Simulate"], run: ({ simulator }) => (simulator.tool = tool) };
}

async function importConfig({ configEditor, notices }: Studio, source: "files" | "folder"): Promise<void> {
  const picked = await pickFiles(source === "files" ? { multiple: true } : { webkitdirectory: true });
  if (picked.length === 0) return;
  await configEditor.importFiles(source === "files" ? picked : configFilesIn(picked, (note) => notices.warn(note)));
}

export const MATHS = {
  title: "Maths",
  actions: {
    simulate: asking("Rounds", "Simulate rounds…", "simulation report volatility"),
    computeReturn: asking("Return", "Compute the return…", "rtp vary"),
    findRounds: asking("Find", "Find a round by a pattern…", "search seed"),
    playConfig: {
      name: "Play with the edited config",
      obstacle: whileFaulty,
      run: attempted(({ configEditor, desk }) => desk.startReplay(configEditor.game, configEditor.config)),
    },
    rerunUnderConfig: {
      name: "Rerun the open replay under the edited config",
      also: "compare",
      obstacle: (studio) => whileFaulty(studio) ?? studio.games.lacking ?? withoutEvents(studio),
      run: ({ comparison, configEditor }) => comparison.rerun(configEditor.config),
    },
    simulateConfig: {
      name: "Simulate the edited config…",
      views: ["Simulate"],
      obstacle: whileFaulty,
      run: ({ simulator }) => (simulator.source = EDITOR),
    },
    tune: { ...inConfig, name: "Tune the config to a return…", also: "rtp tuning", run: ({ tuner }) => tuner.open() },
    keepConfig: {
      ...inConfig,
      name: "Keep the edited config in the library",
      also: "save",
      obstacle: whileFaulty,
      run: ({ configEditor }) => configEditor.keep(),
    },
    undoConfig: {
      ...inConfig,
      name: "Undo the config's last edit",
      keys: ["Mod+z"],
      repeats: true,
      obstacle: ({ configEditor }) => (configEditor.canUndo ? undefined : "The config has no edit to undo."),
      run: ({ configEditor }) => configEditor.undo(),
    },
    importConfig: {
      ...inConfig,
      name: "Import a config from files…",
      also: "csv sheets",
      run: attempted((studio) => importConfig(studio, "files")),
    },
    importConfigFolder: {
      ...inConfig,
      name: "Import a config from a folder…",
      run: attempted((studio) => importConfig(studio, "folder")),
    },
    saveConfig: {
      name: "Export the edited config as one JSON file",
      obstacle: whileFaulty,
      run: ({ configEditor }) => exportFile(configEditor.config),
    },
    saveConfigFolder: {
      name: "Export the edited config as its files, zipped",
      obstacle: whileFaulty,
      run: ({ configEditor }) => exportFolder(configEditor.game.shape, configEditor.config),
    },
  },
} satisfies Group;
