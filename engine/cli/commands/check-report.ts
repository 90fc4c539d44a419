import type { Builder } from "junit-report-builder";
import { counted } from "../../events/wording.ts";
import { shellLine } from "../../log/command-line.ts";
import { headingOf, summaryOf, winsInWords, type ChangedFile, type CheckReport } from "../../regression/report.ts";
import type { ConfigFlags } from "../flags.ts";
import { nameOf } from "../io/input.ts";
import { indented, linesOf, printable } from "../io/terminal.ts";

const MOST_NAMED = 5;

/** What the command was given. */
interface Asked extends ConfigFlags {
  readonly paths: readonly string[];
}

export function checkText(report: CheckReport, flags: Asked, updated: readonly string[]): string {
  const groups = report.groups.map((group) => {
    const { example, files, win, cause } = group;
    const wins = winsInWords(win, cause);
    const others = files.filter((file) => file !== example.file);
    const more = others.length > MOST_NAMED ? `, and ${others.length - MOST_NAMED} more` : "";
    return [
      headingOf(group),
      ...indented(
        [
          ...(wins ? [`wins      ${wins}`] : []),
          `smallest  ${example.file}, at seq ${example.seq}`,
          ...sidesOf(example),
          // Once it is rewritten, there is nothing to set it beside.
          ...(updated.includes(example.file) ? [] : [`open it   ${openingOf(example, flags)}`]),
          ...(others.length > 0 ? [`others    ${others.slice(0, MOST_NAMED).join(", ")}${more}`] : []),
        ],
        2,
      ),
      "",
    ];
  });
  const errors = report.files.flatMap((file) => (file.status === "unreadable" ? [file.error] : []));
  const rewrote = updated.length > 0 ? ` Rewrote ${counted(updated.length, "log")}.` : "";
  const advice = report.changed > 0 && !("update" in flags) ? " If the changes are meant, run it with --update." : "";
  return linesOf([
    ...groups.flat(),
    ...(errors.length > 0 ? [`${counted(errors.length, "file")}: unreadable`, ...indented(errors, 2), ""] : []),
    `Checked ${summaryOf(report)}.${rewrote}${advice}`,
  ]);
}

function sidesOf({ was, now }: ChangedFile): string[] {
  return [`  was     ${was ?? "nothing"}`, `  now     ${now ?? "nothing"}`];
}

/** The command that shows a log beside its rerun, at the place where they part. */
function openingOf({ file, seq, win }: ChangedFile, { game, preset, config = [], paths }: Asked): string {
  const rerun = [
    "--compare",
    ...(preset === undefined ? [] : ["--preset", preset]),
    ...config.flatMap((source) => ["--config", source]),
  ];
  // A report calls stdin and a link by those words, which no command takes.
  const log = paths.find((path) => nameOf(path) === file) ?? file;
  return shellLine([
    ...["npx", "arcana", "studio", log, "--at", String(seq)],
    ...(win.now === null ? [] : rerun),
    ...(game === undefined ? [] : ["--game", game]),
  ]);
}

/** A test case for each file. It has no clock time in it, so the same check gives the same bytes. */
export async function junitOf({ files }: CheckReport, flags: Asked): Promise<string> {
  // Its types take the builder for the module's default, which under Node's rules for CommonJS it would not be.
  const builder = ((await import("junit-report-builder")).default as unknown as Builder).newBuilder();
  const suite = builder.testSuite().name("arcana check");
  for (const result of files) {
    const file = printable(result.file);
    const testCase = suite.testCase().className("arcana check").name(file).file(file);
    if (result.status === "unreadable") testCase.error(printable(result.error), "unreadable");
    if (result.status !== "changed") continue;
    const wins = winsInWords(result.win, result.cause);
    const lines = [`at seq ${result.seq}`, ...sidesOf(result), ...(wins ? [`wins ${wins}`] : [])];
    testCase.failure(printable(result.cause), "changed").stacktrace(linesOf([...lines, openingOf(result, flags)]));
  }
  return `${builder.build()}\n`;
}
