import ts from "typescript";
import { expect, it } from "vitest";

// The package's own name resolves through its `exports` to dist, as it does where the package is installed.
it("compiles a program that was written against the first release", () => {
  const options = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(["fixtures/v1/pins/program.ts"], options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  expect(program.getSourceFile("dist/engine/index.d.ts")).toBeDefined();
});
