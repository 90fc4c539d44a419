// A Redis on loopback, and commands that run beside it. The bench uses these too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/engine/cli/main.js", import.meta.url));
const PATIENCE_MS = 60_000;

export async function until(holds, describe = () => String(holds)) {
  for (const start = performance.now(); !(await holds()); await setTimeout(50)) {
    if (performance.now() - start > PATIENCE_MS) throw new Error(`Waited in vain for ${describe()}`);
  }
}

function start(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const running = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    ended: once(child, "close").then(([status]) => ({ status, stdout: running.stdout, stderr: running.stderr })),
    says: (text) =>
      until(
        () => (running.stdout + running.stderr).includes(text),
        () => `"${text}" from ${args.join(" ")}:\n${running.stdout}${running.stderr}`,
      ),
    kill(signal = "SIGKILL") {
      child.kill(signal);
      return running.ended;
    },
  };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (running[stream] += text));
  return running;
}

export function startArcana(args, options) {
  return start(process.execPath, [MAIN, ...args], options);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It keeps nothing unless it is told to SAVE, and then loads that from `folder` when it is started again. */
export async function startRedis(port, folder, ...settings) {
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", "", ...settings];
  const server = start("redis-server", args);
  await Promise.race([server.says("Ready to accept connections"), server.ended]);
  return server;
}
