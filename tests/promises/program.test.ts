import { resolve } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { arcana } from "../support/cli.ts";

const TEMPLATES = "fixtures/v2/templates";

function expectToCompile(files, settings) {
  const options = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    ...settings,
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(files, options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  expect(program.getSourceFile("dist/engine/index.d.ts")).toBeDefined();
}

// The package's own name resolves through its `exports` to dist, as it does where the package is installed.
it("compiles a program that was written against the first release", () => {
  expectToCompile(["fixtures/v1/pins/program.ts"], { module: ts.ModuleKind.NodeNext });
});

it("compiles the frozen templates", () => {
  // The client has a package.json of its own, which hides the package's.
  const entries = Object.entries(manifest.exports).filter(([, entry]) => entry.types);
  const paths = Object.fromEntries(
    entries.map(([name, { types }]) => [manifest.name + name.slice(1), [resolve(types)]]),
  );
  expectToCompile(ts.sys.readDirectory(TEMPLATES, [".ts"]), {
    module: ts.ModuleKind.Preserve,
    allowImportingTsExtensions: true,
    types: ["vite/client"],
    paths,
  });
});

it.each(["chariot", "hold-and-win", "reels"])("plays the frozen %s template to the events of its log", (name) => {
  const args = ["verify", `fixtures/v2/${name}.arcana.jsonl`, "--game", `${TEMPLATES}/${name}/arcana.game.ts`];
  expect(arcana(args)).toMatchObject({ status: 0, stderr: "" });
});
