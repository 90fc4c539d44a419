import { shortened } from "../../../engine/events/index.ts";
import { playCommandFor } from "../../../engine/log/index.ts";
import { BETS_PER_LINE } from "../../models/replays/dealer.svelte.ts";
import { configsOf } from "../../models/project/games.svelte.ts";
import { pickJournal, saveJournal } from "../../models/replays/journal-actions.ts";
import { copyText } from "../../ui/files.ts";
import type { Studio } from "../studio.svelte.ts";
import { attempted, opening, WITH_A_PLAYHEAD, withoutRules, type Action, type Group } from "./action.ts";

const LONGEST_SHOWN = 90;
const playing = { views: WITH_A_PLAYHEAD };

const lowerBet = ({ dealer }: Studio): number | undefined => BETS_PER_LINE.findLast((bet) => bet < dealer.betPerLine);
const higherBet = ({ dealer }: Studio): number | undefined => BETS_PER_LINE.find((bet) => bet > dealer.betPerLine);

async function copyCommand({ games, notices, now, project, replay }: Studio): Promise<void> {
  const [started] = now.turn;
  if (started?.type !== "RoundStarted") return;
  const { header } = replay;
  const command = playCommandFor(games.need(header), header, started, replay.startOf(now.turnIndex), project.atHand);
  await copyText(command);
  notices.info(`Copied: ${shortened(command, LONGEST_SHOWN)}`);
}

function forces({ dealer, live }: Studio): Action[] {
  const target = live.current ? live.force : dealer;
  if (!target?.picks.controls.length) return [];
  const { picks } = target;
  const cards = picks.controls.flatMap((control) =>
    control.kind === "numbers"
      ? []
      : control.cards.map(({ id, title }) => ({
          name: `Force ${title}`,
          isOn: () => picks.cardsIn(control).some((card) => card?.id === id),
          run: () => picks.pick(control, id),
        })),
  );
  return [
    ...cards,
    { name: "Keep the force on", isOn: () => target.keepForce, run: () => (target.keepForce = !target.keepForce) },
    { name: "Clear the force", run: () => target.clearForce() },
  ].map((action) => ({ ...playing, ...action }));
}

function presets({ games, library }: Studio): Action[] {
  return games.all.flatMap((game) =>
    configsOf(game, library).map(({ name, config }) => ({
      name: `New replay of ${game.id}: ${name}`,
      also: `play preset config ${game.title}`,
      run: attempted(({ desk }) => desk.startReplay(game, config)),
    })),
  );
}

const JOURNAL: readonly Action[] = [
  { name: "Export the wand's journal", also: "save", run: ({ journal }) => saveJournal(journal) },
  { name: "Load a journal", also: "wand", views: ["Wand"], run: attempted(pickJournal) },
];

export const GAME = {
  title: "Game",
  actions: {
    spin: { ...playing, name: "Spin", also: "play a round", keys: ["s"], run: ({ dealer }) => dealer.spin() },
    pickGame: { name: "Choose a game…", also: "switch preset picker", keys: ["g"], run: opening("games") },
    buy: {
      ...playing,
      name: "Buy a round that starts with its feature",
      also: "bonus",
      obstacle: ({ dealer }) => (dealer.price === undefined ? "This config sells no feature." : undefined),
      run: ({ dealer }) => dealer.spin(true),
    },
    autoplay: {
      ...playing,
      name: "Autoplay",
      isOn: ({ dealer }) => dealer.autoplay,
      run: ({ dealer }) => dealer.toggleAutoplay(),
    },
    addCredits: { ...playing, name: "Add credits", also: "balance money", run: ({ dealer }) => dealer.addCredits() },
    raiseBet: {
      ...playing,
      name: "Raise the bet",
      obstacle: (studio) => (higherBet(studio) ? undefined : "The bet is at its highest."),
      run: (studio) => (studio.dealer.betPerLine = higherBet(studio)!),
    },
    lowerBet: {
      ...playing,
      name: "Lower the bet",
      obstacle: (studio) => (lowerBet(studio) ? undefined : "The bet is at its lowest."),
      run: (studio) => (studio.dealer.betPerLine = lowerBet(studio)!),
    },
    copyCommand: {
      name: "Copy the command that plays this round",
      also: "terminal shell export",
      obstacle: ({ now }) => (now.turn[0]?.type === "RoundStarted" ? undefined : "The playhead is in no round."),
      run: attempted(copyCommand),
    },
    stressReel: {
      name: "Open the stress reel",
      also: "new every feature at its worst",
      obstacle: withoutRules,
      // With the sheet in use, which is what the reel is there to try.
      run: attempted(async ({ desk, games, player, replay, rules }) => {
        await desk.add(desk.withSheetInUse(await rules.stressReel(games.need(replay.header))), "Stress reel");
        player.play();
      }),
    },
  },
  more: (studio) => [...forces(studio), ...presets(studio), ...(studio.views.includes("Wand") ? JOURNAL : [])],
} satisfies Group;
