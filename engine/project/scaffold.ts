// The files of a new project: a template's, and those that make it run.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { create } from "tar";
import { IMAGES } from "./files.ts";
import { ASSETS_FOLDER } from "./listing.ts";

interface PackageJson {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly engines: object;
  readonly scripts?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

const PACKAGE_FILE = fileURLToPath(import.meta.resolve("arcana-engine/package.json"));
const PACKAGE_FOLDER = join(PACKAGE_FILE, "..");
const TEMPLATES_FOLDER = join(PACKAGE_FOLDER, "docs/examples");
/** Trying a template in its own folder leaves this there. */
const LEFT_OVER = /(^|[\\/])node_modules([\\/]|$)/;

const TSCONFIG = {
  compilerOptions: {
    target: "ES2023",
    module: "Preserve",
    strict: true,
    allowImportingTsExtensions: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

const IMAGE_TYPES = [
  "// Arcana bundles an imported image as a data URL, for the `images` of a view.\n",
  ...IMAGES.map((extension) => `declare module "*${extension}" {\n  const url: string;\n  export default url;\n}\n`),
].join("");

const GITIGNORE = "node_modules\ndist\nsite\n";

export function templateNames(): string[] {
  const entries = readdirSync(TEMPLATES_FOLDER, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory() && !LEFT_OVER.test(entry.name)).map(({ name }) => name);
}

/** By their paths in the project. A template's own file takes the place of ours, and its package.json and README add to ours. */
export async function scaffold(template: string, name: string): Promise<Map<string, string | Uint8Array>> {
  const arcana = JSON.parse(readFileSync(PACKAGE_FILE, "utf8")) as PackageJson;
  const archive = `vendor/${arcana.name}-${arcana.version}.tgz`;
  const own = filesIn(join(TEMPLATES_FOLDER, template));
  const added = JSON.parse(own.get("package.json")?.toString() ?? "{}") as Partial<PackageJson>;
  const { typescript, vitest } = arcana.devDependencies!;
  const packageJson = {
    name: packageNameOf(name),
    private: true,
    type: "module",
    engines: arcana.engines,
    scripts: { start: "arcana studio", test: "vitest run", typecheck: "tsc", ...added.scripts },
    dependencies: { ...added.dependencies, [arcana.name]: `file:${archive}` },
    devDependencies: { typescript, vitest, ...added.devDependencies },
  };
  return new Map<string, string | Uint8Array>([
    ["tsconfig.json", jsonText(TSCONFIG)],
    ["images.d.ts", IMAGE_TYPES],
    [".gitignore", GITIGNORE],
    // Git keeps no empty folder.
    [`${ASSETS_FOLDER}/.gitkeep`, ""],
    ...own,
    ["README.md", readme(name, own.get("README.md")?.toString() ?? introduction(template), archive)],
    [archive, await packed(arcana)],
    ["package.json", jsonText(packageJson)],
  ]);
}

/** The running copy, as npm would pack it. A link to it would break when npx's cache is cleared, or on another machine. */
function packed({ files }: PackageJson): Promise<Buffer> {
  const paths = ["package.json", "README.md", "LICENSE", ...files];
  const options = { cwd: PACKAGE_FOLDER, prefix: "package", gzip: true, portable: true, follow: true };
  return create(
    { ...options, filter: (path) => !LEFT_OVER.test(path) },
    paths.filter((path) => existsSync(join(PACKAGE_FOLDER, path))),
  ).concat();
}

function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => !LEFT_OVER.test(path) && statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** npm takes lower case and few signs, and no package that depends on its own name. */
function packageNameOf(name: string): string {
  const plain = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-").slice(0, 100);
  return plain === "" || plain === "arcana-engine" ? "my-game" : plain;
}

function jsonText(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function introduction(template: string): string {
  const guide = existsSync(join(PACKAGE_FOLDER, `docs/${template}.md`)) ? template : "extending";
  return `A slot game for Arcana, started from its \`${template}\` template. The game is the default export of \`arcana.game.ts\`.

\`\`\`sh
npm install
npx arcana studio                  # save a rule, and the open replay is rerun on it
npx arcana simulate --rounds 1e6
npm test
npm run typecheck
\`\`\`

Art and sounds go in \`${ASSETS_FOLDER}/\`, and the studio saves cue sheets in \`cues/\`.

The guide is \`node_modules/arcana-engine/docs/${guide}.md\`.
`;
}

function readme(name: string, introduction: string, archive: string): string {
  return `# ${name}

${introduction}
\`${archive}\` is the copy of Arcana that wrote this project. Commit it with the rest. To move to
another copy, \`npm install\` that one, and delete this.
`;
}
