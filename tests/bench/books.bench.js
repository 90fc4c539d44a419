import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report, timeCommand } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));

try {
  const published = timeCommand("publish", "--preset", "lines", "--books", "100000", "--workers", "2", "--out", folder);
  report("publish 100,000 books of lines", published.seconds, "s", { under: 60 });
  report("publish, peak memory", published.megabytes, "MB", { under: 400 });
  const imported = timeCommand("import", folder, "--out", join(folder, "all.arcana.jsonl"));
  report("import them", imported.seconds, "s");
  report("import, peak memory", imported.megabytes, "MB", { under: 300 });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
