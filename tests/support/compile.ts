import { resolve } from "node:path";
import ts from "typescript";

/** As in a project that `arcana init` wrote. */
const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.ES2023,
  types: [],
};

/**
 * Compiles files that are not on the disk, and gives the faults of each by its name. The package's own name resolves
 * through its `exports` to dist, as it does where the package is installed.
 */
export function compile(files: Record<string, string>) {
  const texts = new Map(Object.entries(files).map(([name, text]) => [resolve(name), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.fileExists = (path) => texts.has(resolve(path)) || ts.sys.fileExists(path);
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...texts.keys()], OPTIONS, host);
  return (name: string) =>
    ts.formatDiagnostics(program.getSemanticDiagnostics(program.getSourceFile(resolve(name))), host);
}
