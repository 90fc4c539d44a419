// Turns a user's files into one module, in memory.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, transform, type BuildFailure, type BuildOptions, type Message, type Plugin } from "esbuild";
import { PAGE_GLOBALS } from "./edition.ts";
import { placeIn, ProjectError, type Fault, type Place } from "./fault.ts";
import { IMAGES } from "./files.ts";

export interface Bundle {
  readonly code: string;
  readonly sourceMap: string;
  /** Every file that went into it, but for Arcana's own. */
  readonly inputs: readonly string[];
  /** Where its default export is written. */
  readonly exported: Place;
}

/** Node shares the running engine with the bundle. A page has no engine to import, so its bundles bring one. */
type Host = "node" | "browser";

const ENGINE_FOLDER = fileURLToPath(new URL("..", import.meta.url));
const ownRequire = createRequire(import.meta.url);

/** A fault deep in the engine must still have the user's frame in its stack. */
const DEEP_STACKS = "Error.stackTraceLimit = 50;";

/** A rule's `console.log` goes to stderr, as stdout may be carrying a log. CommonJS libraries need `require`. */
const nodeBanner = (file: string): string =>
  `const console = new globalThis.console.Console(process.stderr), require = process.getBuiltinModule("node:module").createRequire(${JSON.stringify(resolve(file))});`;

/** `overrides` may give it another entry, which imports `file`. */
export async function bundle(file: string, host: Host, overrides: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...(!overrides.stdin && { entryPoints: [resolve(file)] }),
    absWorkingDir: process.cwd(),
    bundle: true,
    format: "esm",
    platform: host,
    target: "es2023",
    loader: { ...Object.fromEntries(IMAGES.map((extension) => [extension, "dataurl"])), ".csv": "text" },
    banner: { js: DEEP_STACKS + (host === "node" ? nodeBanner(file) : "") },
    // This also drops the comments that name each file's path, from what may be published.
    minifyWhitespace: host === "browser",
    plugins: [runningEngine(host)],
    sourcemap: "external",
    outfile: "bundle.js",
    logLevel: "silent",
    ...overrides,
    metafile: true,
    write: false,
  }).catch((error: unknown) => {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    throw first ? new ProjectError(faultOf(first, file)) : error;
  });
  const exported = defaultExportIn(file);
  if (!metafile.outputs["bundle.js"]!.exports.includes("default")) {
    throw new ProjectError({ ...exported, message: NO_DEFAULT });
  }
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  return {
    code: textOf(".js"),
    sourceMap: usersMap(textOf(".js.map")),
    inputs: Object.keys(metafile.inputs)
      .map((input) => input.replace(/\?raw$/, ""))
      .filter((input) => !isEngines(input) && isFile(input)),
    exported,
  };
}

/** The bundler wraps a CommonJS or lazy module in a method, whose name is its path. */
const WRAPPED_MODULE = /(__(?:commonJS|esm)\d*\(\{\n +(?:async )?)["'`].*["'`]\(/g;

/**
 * A bundle for Node, less all that tells where it was made: the banner, the engine's address, the paths that name its
 * modules, the variables that are named after a folder, and the line ends that Git gave a spreadsheet.
 */
export async function essenceOf({ code }: Bundle): Promise<string> {
  const text = code
    .slice(code.indexOf("\n"))
    .replaceAll(pathToFileURL(ENGINE_FOLDER).href, "")
    .replaceAll(JSON.stringify(ENGINE_FOLDER).slice(1, -1), "")
    .replace(WRAPPED_MODULE, "$1module(")
    .replaceAll("\\r\\n", "\\n");
  const options = { format: "esm", minifyIdentifiers: true, minifyWhitespace: true, legalComments: "none" } as const;
  return (await transform(text, options)).code;
}

/** Node's error for a name that Arcana does not export has no place. With the engine bundled in, the bundler's has. */
export async function checkImports(file: string): Promise<void> {
  await bundle(file, "node", { plugins: [runningEngine("browser")] });
}

/** Rules or a view, for a page to import or to have written into it. */
export function bundleForPage(part: keyof typeof PAGE_GLOBALS, file: string, overrides: BuildOptions): Promise<Bundle> {
  const contents = `import own from ${JSON.stringify(resolve(file))}; export default globalThis.${PAGE_GLOBALS[part]} = own;`;
  return bundle(file, "browser", { ...overrides, stdin: { contents, resolveDir: process.cwd() } });
}

const NO_DEFAULT = "it has no default export. End it with `export default`, and then your game, view or invariant.";

/** `arcana-engine` is the copy that is running, whichever is installed beside the project, if any is. */
function runningEngine(host: Host): Plugin {
  return {
    name: "arcana-engine",
    setup(build) {
      build.onResolve({ filter: /^arcana-engine(\/|$)/ }, ({ path: name, kind }) => {
        let path: string;
        try {
          path = ownRequire.resolve(name);
        } catch {
          return { errors: [{ text: `Arcana has no entry "${name}". Games use arcana-engine/define and /games.` }] };
        }
        if (host === "browser" || path.endsWith(".json")) return { path };
        return { path: kind === "require-call" ? path : pathToFileURL(path).href, external: true };
      });
    },
  };
}

function isEngines(path: string): boolean {
  return resolve(path).startsWith(ENGINE_FOLDER);
}

/** The bundler also lists what is not on disk, such as `<stdin>` and `(disabled):fs`. */
function isFile(input: string): boolean {
  return !/^[<(]/.test(input);
}

/** The map with the user's sources alone in it. The rest are marked, so that debuggers step over them too. */
function usersMap(text: string): string {
  const map = JSON.parse(text) as { sources: string[]; sourcesContent?: (string | null)[] };
  const sources = map.sources.map(decodeURIComponent);
  const own = sources.map((source) => isFile(source) && !isEngines(source) && !source.includes("node_modules/"));
  return JSON.stringify({
    ...map,
    sources: sources.map((source, index) => (own[index] ? source : `library/${index}/${source.split("/").at(-1)}`)),
    sourcesContent: map.sourcesContent?.map((content, index) => (own[index] ? content : null)),
    ignoreList: [...own.keys()].filter((index) => !own[index]),
  });
}

function faultOf({ text, location }: Message, entry: string): Fault {
  if (!location || !isFile(location.file)) {
    return { ...defaultExportIn(entry), message: /for import "default"/.test(text) ? NO_DEFAULT : text };
  }
  const { file, line, column, lineText } = location;
  // The bundler counts a column in bytes.
  const before = Buffer.from(lineText).subarray(0, column).toString();
  return { ...placeIn(file, sourceOf(file), line, before.length + 1), message: text };
}

/** The line of a file's default export, or else its last line, where one would go. */
function defaultExportIn(path: string): Place {
  const file = relative("", resolve(path)).replaceAll(sep, "/");
  const source = sourceOf(path)?.trimEnd();
  if (source === undefined) return { file };
  const at = /^\s*export\s+default\b|\bas\s+default\b/m.exec(source);
  return placeIn(file, source, source.slice(0, at ? at.index + at[0].length : undefined).split("\n").length, 1);
}

/** An editor may be replacing the file at this moment. */
function sourceOf(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}
