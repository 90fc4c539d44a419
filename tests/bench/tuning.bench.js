import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report, timeCommand } from "./measure.js";

const CASES = [
  { preset: "classic", adjust: "strips.base", points: 0.01, under: 10 },
  { preset: "lines", adjust: "symbols.*.baseWeight", points: 0.1, under: 90 },
];

const folder = mkdtempSync(join(tmpdir(), "arcana-bench-"));
try {
  for (const { preset, adjust, points, under } of CASES) {
    const flags = ["--preset", preset, "--rtp", "94%", "--adjust", adjust, "--out", join(folder, "tuned.json")];
    const { stdout, seconds } = timeCommand("tune", ...flags, "--json");
    const [{ targets, changes }] = JSON.parse(stdout).results;
    report(`${preset} to 94%, by ${adjust}`, seconds, "s", { under, note: `${changes.length} changes` });
    report("  its miss, as confirmed", Math.abs(targets[0].after.value - 0.94) * 100, "points", { under: points });
  }
} finally {
  rmSync(folder, { recursive: true });
}
