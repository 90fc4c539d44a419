import { readdirSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError } from "../../input/errors.ts";
import { unknown } from "../../input/suggest.ts";
import { shellLine } from "../../log/command-line.ts";
import { ASSETS_FOLDER } from "../../project/listing.ts";
import { scaffold, templateNames } from "../../project/scaffold.ts";
import { diskFault } from "../io/disk.ts";
import { print } from "../io/output.ts";

export async function run(folder: string, { template }: { readonly template: string }): Promise<void> {
  const templates = templateNames();
  if (!templates.includes(template)) throw new InputError(`--template: ${unknown("template", template, templates)}`);
  if (folder === "") throw new InputError("the name of the folder is empty.");
  const files = await scaffold(template, basename(resolve(folder)));
  try {
    checkEmpty(folder);
    for (const [path, content] of files) {
      const file = join(folder, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content, { flag: "wx" });
    }
  } catch (error) {
    throw diskFault("write", folder, error);
  }
  const steps = [...(relative("", folder) ? [`cd ${shellLine([folder])}`] : []), "npm install", "npx arcana studio"];
  if (files.has("index.html")) steps.push("npm run dev    # in a second terminal");
  await print(
    `Wrote the ${template} template to ${folder}. Art and sounds go in its ${ASSETS_FOLDER}/. Next:\n\n${steps.map((step) => `  ${step}\n`).join("")}`,
  );
}

function checkEmpty(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw new InputError(`cannot write ${folder}: it is a file, not a folder.`);
  const [first] = readdirSync(folder);
  if (first !== undefined) throw new InputError(`${folder} is not empty: it holds ${first}. Name a new folder.`);
}
