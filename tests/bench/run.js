// `npm run bench [-- PART…]`. A part is a file `PART.bench.js` here: a script that calls `report` with what it measures.
// Each runs in a process of its own, on the built package. The exit code is 1 if any target is missed.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.js";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const stranger = asked.find((part) => !known.includes(part));
if (stranger) {
  console.error(`There is no part "${stranger}". Use any of: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}`);
for (const part of asked.length > 0 ? asked : known) {
  console.log(`\n${part}`);
  const script = fileURLToPath(new URL(part + SUFFIX, import.meta.url));
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
