// Packs the built checkout once, for all of this folder's tests.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "arcana-pack-"));
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { stdio: "pipe" });
  provide("tarball", join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
