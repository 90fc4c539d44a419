// Runs the examples in README.md and docs/*.md, each page from top to bottom in a scratch project of its own, which
// has only the package and Vitest, as a user's has. The first line of a block says what is done with it:
//
//   ```sh             runs in bash (see prelude.sh). Every command must exit 0, unless its line ends `# exits 1`.
//   ```js, ```ts      runs if it imports arcana-engine; under Vitest if it imports that. A comment after a
//                     console.log(…) on the same line is what it must print.
//   ```json file=x    in any language: is saved as x, for later blocks to use.
//   ```sh skip        in any language: is left alone.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/cli.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = ["README.md", ...readdirSync(join(CHECKOUT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(join(CHECKOUT, page)),
);

interface Block {
  language: string;
  words: string[];
  code: string;
  /** Of its opening fence. */
  line: number;
}

function blocksOf(text: string): Block[] {
  return [...text.matchAll(/^( *)```(.*)\n([^]*?)^ *```$/gm)].map(({ 1: indent, 2: info, 3: code, index }) => ({
    language: info.split(" ")[0],
    words: info.split(" ").slice(1),
    code: code.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
    line: text.slice(0, index).split("\n").length,
  }));
}

function anchorsOf(file: string) {
  const headings = readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function newProject() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(CHECKOUT, join(folder, "node_modules/arcana-engine"));
  symlinkSync(join(CHECKOUT, "node_modules/vitest"), join(folder, "node_modules/vitest"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

function runPage(page: string, text: string) {
  const cwd = newProject();

  function save(name: string, code: string) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), code);
  }

  /** The script's lines are numbered as the page's, from the one after `line`. */
  function shell(script: string, line: number) {
    const source = `. "$CHECKOUT/tests/docs/prelude.sh"${"\n".repeat(line)}${script}`;
    const env = { ...process.env, CHECKOUT, PAGE: page, NO_COLOR: "1" };
    const { status, stdout, stderr } = spawnSync("bash", ["-c", source], {
      cwd,
      env,
      encoding: "utf8",
      timeout: 120_000,
      maxBuffer: 1 << 28,
    });
    if (status !== 0) throw new Error(`${page}:${line}: this block fails.\n${stdout.slice(-2_000)}${stderr}`);
    return stdout;
  }

  function runSnippet({ code, line }: Block) {
    const isTest = code.includes('from "vitest"');
    const name = `line-${line}${isTest ? ".test" : ""}.js`;
    save(name, ts.transpile(code, { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext }));
    const printed = shell(isTest ? `npx vitest run ${name} -u` : `node ${name}`, line).split("\n");
    code.split("\n").forEach((source, at) => {
      const promised = /console\.log\(.*\); \/\/ (.*)/.exec(source)?.[1];
      if (promised) expect(printed, `${page}:${line + 1 + at}: what is printed`).toContain(promised);
    });
  }

  for (const block of blocksOf(text).filter(({ words }) => !words.includes("skip"))) {
    const { language, words, code, line } = block;
    const file = words.find((word) => word.startsWith("file="))?.slice("file=".length);
    if (file) save(file, code);
    else if (/^(js|ts)$/.test(language) && code.includes('"arcana-engine')) runSnippet(block);
    else if (/^(sh|bash|shell)$/.test(language)) {
      shell(code.replace(/^(.*) # exits (\d).*$/gm, "status=0; $1 || status=$?; test $status = $2"), line);
    }
  }
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(CHECKOUT, page), "utf8").replaceAll("\r\n", "\n");

  it("has examples that run", { timeout: 600_000 }, () => runPage(page, text));

  it("quotes each argument that has a comma, which PowerShell would split", () => {
    const lines = text.match(/^ *npx arcana .*/gm) ?? [];
    expect(lines.filter((line) => line.replace(/'.*?'|".*?"| #.*/g, "").includes(","))).toEqual([]);
  });

  it("links only to files and headings that exist", () => {
    const prose = text.replace(/`.*?`/g, "code");
    const links = [...prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, target, anchor]) => {
      const file = join(CHECKOUT, target ? join(dirname(page), target) : page);
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

it.each([
  ["```sh\ntrue\narcana plya\ntrue\n```", "a.md:5: exit 2"],
  ["```sh\nnpm run nothing\n```", "a.md:4: exit 1"],
  ["```sh\ntrue # exits 1\n```", "a.md:4: exit 1"],
  ['```ts\nimport "arcana-engine";\nconsole.log(1); // 2\n```', "a.md:5: what is printed"],
])("names the page and line of an example that fails", (block, message) => {
  expect(() => runPage("a.md", `# A page\n\n${block}\n`)).toThrow(message);
});
