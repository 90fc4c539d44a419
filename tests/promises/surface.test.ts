// All that programs can build on. A name may be added here, deliberately. None may ever be taken away.
import { readdirSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { createGame, presets, RNG } from "arcana-engine";
import { createWand } from "arcana-engine/wand";
import { program } from "../../engine/cli/program.ts";
import manifest from "../../package.json" with { type: "json" };
import { arcana } from "../support/cli.ts";

const EXPORTS = {
  ".": `
    AnchorPlaced AnyGame ArcanaEvent BondChosen BonusActivated BonusDeactivated BoxFormed CardAdded CardRemoved Cell
    CellConverted CellRefilled CellRevealed ClusterFound ClusterSlashed Config ConfigPart CoverFlipped CoverPlaced
    CoverRemoved CreditsAdded EventOf EventType FeatureTriggered Force Game GameOptions GameState GridExpanded
    InputError JokerAdded JokerRemoved JokerTriggered LineWon Log LogDiff LogHeader LowChosen ModeEntered ModeExited
    MultiplierApplied MysteryChosen Position RNG ReapAdded ReelLanded RoundEnded RoundOptions RoundStarted
    SlashesRolled SpellCast SpellTypeDiscovered SpinResult SpinSettled SpinStarted TagPatternDiscovered
    TagThresholdDiscovered TarotLanded TarotRemoved TriggerSuppressed Verdict WaysWon WildsRolled WinLine createGame
    cutLog diffLogs extendConfig matchPattern presets readLog spinResultOf stateAt verifyLog writeLog
    Invariant checkLogs conformPort coverageOf findFailure rerunLog shrinkLog`,
  "./wand": `
    Action BUILT_IN_JOKERS Bonus Card Cast CastContext CastOptions DeckAnalysis Discovery DiscoveryKind Effect
    FunctionJoker InputError Joker JokerResult Journal JournalEntry JournalSummary Modifiers SPELL_TYPES SpellType
    TagAnalysis TagPattern Threshold Wand WandEvent WandOptions WandState analyzeTags createWand spellTypeOf`,
  "./define": `
    AnyGame Board Cause ConfigOf ConfigWith EventsOf Explanation Feature Figure GameDefinition Logged Mode Position
    Scene Shot Spin State Trigger View attach clear defineFeature defineGame defineView event field hold isA lerp mark
    meter move pay phase place release resize setSpinsLeft swell value
    Occasion defineCase`,
  "./games": `
    AnywhereWon ClusterWon LineWon MaxWinReached ReelsConfig ScatterAwaited ScattersWon SpinsRetriggered TUMBLE_EVENTS
    WaysWon
    drawPremium drawSymbol freeSpinsMode landReels landStrips payAnywhere payClusters payLines payReels payScatters
    payWays reels reelsFrom revealPremiums tarot triggerOnScatters tumble`,
  "./timeline": "Clip Cues Player PlayerOptions Playing Tick createPlayer schedule",
  "./live": "StudioLink StudioOptions connectStudio",
  "./testing": "CheckOptions Checked ExpectedEvent checkGame checkInvariant",
};

const BOOKS_FLAGS = "--mode --ids --no-padding --events";
const FLAGS = {
  init: "--template",
  studio: `--game --at --port --no-open --out --compare --follow --allow-origin --preset --config ${BOOKS_FLAGS}`,
  play: "--game --preset --config --seed --from --bet --buy --force --wand --rounds --balance --out",
  show: `--game --at --json ${BOOKS_FLAGS}`,
  verify: "--game",
  diff: `--game --json ${BOOKS_FLAGS}`,
  rerun: "--game --preset --config --out",
  config: "--game --preset --config --out --overwrite",
  find: "--game --preset --config --seed --from --bet --buy --force --wand --limit --rounds --workers --out --invariant --shrink --queue",
  check: "--game --preset --config --update --json --junit --workers",
  coverage: "--game --preset --config --fill --json",
  conform: "--game --preset --config --timeout --out --json",
  simulate:
    "--game --preset --config --seed --from --bet --buy --force --wand --rounds --workers --json --report --queue",
  rtp: "--game --preset --config --seed --buy --wand --seconds --vary --workers --json --queue",
  tune: "--game --preset --config --seed --buy --wand --rtp --adjust --target --any-order --out --workers --json",
  export: `--game --as --cues --at --fps --spine-version --out ${BOOKS_FLAGS}`,
  build: "--game --preset --config --seed --from --bet --buy --force --wand --balance --cues --debug --out",
  par: "--game --preset --config --seed --wand --rounds --workers --out",
  worker: "--queue --workers --game --invariant",
  import: `--out ${BOOKS_FLAGS}`,
  publish: "--game --preset --config --seed --from --bet --buy --force --wand --out --books --samples --workers",
};

const sorted = (names) => (typeof names === "string" ? (names.match(/\S+/g) ?? []) : names).toSorted();
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

describe("the package", () => {
  it.each(Object.keys(EXPORTS))("exports just these values and types from %s", (entry) => {
    const file = manifest.exports[entry].types;
    const program = ts.createProgram([file], { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
    const checker = program.getTypeChecker();
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    expect(sorted(exported.map(({ name }) => name))).toEqual(sorted(EXPORTS[entry]));
  });

  it("has no other entries but its schemas and manifest", () => {
    expect(sorted(Object.keys(manifest.exports))).toEqual(
      sorted([...Object.keys(EXPORTS), "./schemas/*.json", "./package.json"]),
    );
    expect(readdirSync("dist/schemas")).toEqual(sorted("log.json config.json cues.json"));
  });

  it.each([
    [
      "a game",
      createGame(),
      "events$ state log playRound addCredits addCard removeCard addJoker removeJoker setSeed getCurrentSeed",
    ],
    ["a wand", createWand(), "events$ state deck journal addCard removeCard addJoker removeJoker cast"],
    ["a journal", createWand().journal, "getSummary getRecent hasDiscovered save load"],
    ["RNG", RNG.prototype, "constructor nextUint32 nextFloat nextInt choice shuffle"],
    ["presets", presets, "lines ways wand"],
  ])("gives %s just these members", (_, object, members) => {
    expect(sorted(Object.getOwnPropertyNames(object))).toEqual(sorted(members));
  });
});

describe("the command", () => {
  it("has just these commands", () => {
    const listed = found(arcana(["--help"]).stdout, /^ {2}(\w+)/gm);
    expect(sorted(listed)).toEqual(sorted([...Object.keys(FLAGS), "help"]));
  });

  it.each(Object.keys(FLAGS))("gives %s just these flags", (command) => {
    const { options } = program.commands.find((each) => each.name() === command);
    expect(sorted(options.map(({ long }) => long))).toEqual(sorted(FLAGS[command]));
  });
});
