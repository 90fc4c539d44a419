// What the commands print.
import { expect } from "vitest";
import { writeLog } from "arcana-engine";
import manifest from "../../package.json" with { type: "json" };
import { arcana } from "../support/cli.ts";
import { stressReel } from "./inner.ts";
import { digest } from "./pin.ts";

const WAND =
  '--preset wand --wand {"deck":["the_sun","the_sun","ace_of_wands"],"jokers":["pyromancer","rainbow_mage"]}';
const GAMES = ["--preset lines", "--preset ways", WAND];
const TAROTS = ["T_FOOL", "T_CUPS", "T_LOVERS", "T_PRIESTESS", "T_DEATH"];
const [LINES_LOG, WAYS_LOG, WAND_LOG] = ["lines", "ways", "wand"].map((name) => `fixtures/v1/${name}.arcana.jsonl`);
const reel = writeLog(stressReel());

/** The log `-` is the stress reel. The package's version is the one thing that may change. */
function printed(line) {
  const args = line.split(" ");
  const { status, stdout, stderr } = arcana(args, args.includes("-") ? { input: reel } : {});
  expect(status, `arcana ${line}\n${stderr}`).toBe(0);
  return stdout.replace(`"engine":"${manifest.version}"`, '"engine":"0.1.0"');
}

function outputs(...lines) {
  return () => lines.map((line) => [`arcana ${line}`, printed(line)]);
}

/** A digest of the header and of each round, from two columns and from three where a tarot is forced. */
function* rounds(game, at) {
  const forced = TAROTS.map((tarot, index) => `--rounds 200 --force ${tarot}:${(at + index) % 2 ? "0,2,4" : "1,3"}`);
  for (const flags of ["--rounds 3000", ...forced]) {
    const line = `play ${game} --seed 2024 ${flags}`;
    const parts = printed(line).split(/^(?=\{"seq":\d+,"type":"RoundStarted")/m);
    yield* parts.map((part, round) => [`arcana ${line}: ${round ? `round ${round}` : "header"}`, digest(part)]);
  }
}

function markers(format) {
  return outputs(`export - --as ${format}`, `export ${WAND_LOG} --as ${format} --cues turbo --fps 29.97`);
}

/** `sound` was added after the release, as the last column. All that comes before it is pinned. */
function withoutSound(entries, column) {
  return () => entries().map(([place, text]) => [place, text.replace(column, "")]);
}

export const COMMANDS = {
  play: () => GAMES.flatMap((game, at) => [...rounds(game, at)]),
  simulate: outputs(
    ...GAMES.flatMap((game) => ["", " --json"].map((form) => `simulate ${game} --rounds 10000 --workers 1${form}`)),
  ),
  rtp: outputs('rtp --config {"tarots":{"chancePercent":0.1}} --workers 1 --seconds 600 --json'),
  show: outputs("show -", `show ${WAYS_LOG}`, `show ${WAND_LOG}`, "show - --at 600"),
  config: outputs("config", "config --preset ways --config fixtures/v1/config.json", "config --preset wand"),
  "export-test": outputs("export - --as test", `export ${WAYS_LOG} --as test`, `export ${WAND_LOG} --as test`),
  "export-cues-json": withoutSound(
    outputs(
      "export - --as cues-json",
      `export ${LINES_LOG} --as cues-json --fps 24`,
      `export ${WAND_LOG} --as cues-json --cues turbo`,
    ),
    /,"sound":(null|"stock:\w+")(?=\},?$)/gm,
  ),
  "export-cues-csv": withoutSound(markers("cues-csv"), /,(sound|stock:\w+|)(?=\r\n)/g),
  "export-spine": markers("spine"),
  "export-after-effects": markers("after-effects"),
};
