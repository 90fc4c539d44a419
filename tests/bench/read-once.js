// `node read-once.js READER FILE` prints the CPU time that a reader takes over a log's text, in seconds.
import { readFileSync } from "node:fs";
import { readLog } from "../../dist/engine/index.js";

const READERS = {
  parse: (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  readLog,
};

const [reader, file] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
const before = process.cpuUsage();
READERS[reader](text);
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1e6);
