import { expect, it } from "vitest";
import { ENGINE } from "../../engine/log/format.ts";
import manifest from "../../package.json";

it("writes the package's version into logs", () => {
  expect(ENGINE).toBe(manifest.version);
});
