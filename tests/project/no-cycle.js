// A lint rule against import cycles. The usual ones pass over `import type`, which ties two files together as well.
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, "utf8") : "");
    const paths = importedFiles.map(({ fileName }) => fileName).filter((path) => path.startsWith("."));
    imports.set(
      file,
      paths.map((path) => resolve(dirname(file), path)),
    );
  }
  return imports.get(file);
}

/** The files along the shortest chain of imports from one to the other, if there is one. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, soFar] of chains) {
    if (file === to) return soFar;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...soFar, next]);
  }
  return undefined;
}

export const noCycle = {
  create(context) {
    const { filename, cwd } = context;
    function check({ source }) {
      if (!source?.value?.startsWith(".")) return;
      const files = chain(resolve(dirname(filename), source.value), filename) ?? [];
      // A component that draws a tree imports itself.
      if (files.length < 2) return;
      const message = `This import comes back round: ${files.map((file) => relative(cwd, file)).join(" → ")}.`;
      context.report({ node: source, message });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
