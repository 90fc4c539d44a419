import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `arcana studio` in a folder, until `stop`. */
export async function serve(main: string, cwd: string, args: string[] = [], port = 0) {
  const child = spawn(process.execPath, [main, "studio", ...args, "--no-open", "--port", String(port)], { cwd });
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const [line] = await Promise.race([once(child.stdout, "data"), closed]);
  if (child.exitCode !== null) throw new Error(`The studio ended without an address: ${stderr}`);
  return {
    address: String(line).trim(),
    stderr: () => stderr,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
