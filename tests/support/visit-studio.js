// node visit-studio.js COMMAND…: starts a command that serves the studio, loads its page and script, and ends it.
import assert from "node:assert";
import { spawn } from "node:child_process";

const [command, ...args] = process.argv.slice(2);
const studio = spawn(command, [...args, "--no-open", "--port", "0"], { timeout: 30_000 });
try {
  const address = await new Promise((resolve, reject) => {
    let said = "";
    const hear = (text) => {
      const found = /^http:\/\/(localhost|127\.0\.0\.1):\S+(?=\n)/m.exec((said += text));
      if (found) resolve(found[0]);
    };
    studio.stdout.on("data", hear);
    studio.stderr.on("data", hear);
    studio.on("close", () => reject(new Error(`The studio ended without an address: ${said}`)));
  });
  const page = await (await fetch(address)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page);
  assert(script, `${address} is not the studio's page: ${page.slice(0, 200)}`);
  assert.match((await fetch(new URL(script[1], address))).headers.get("content-type"), /javascript/);
  console.log(address);
} finally {
  studio.kill();
}
