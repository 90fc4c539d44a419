import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { inShell, MAIN } from "./shell.ts";

export { inShell, MAIN };

export function arcana(args: string[], options: { cwd?: string; input?: string | Uint8Array } = {}) {
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    ...options,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    // A test's own timeout cannot end this wait.
    timeout: 180_000,
  });
  if (signal) throw new Error(`arcana ${args.join(" ")} was ended by ${signal}:\n${stderr}`);
  return { status, stdout, stderr };
}

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "arcana-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
