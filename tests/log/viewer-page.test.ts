import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { viewerPage } from "../../engine/log/viewer-page.ts";

const source = readFileSync(new URL("../../studio/viewer.html", import.meta.url), "utf8");

it("refuses a viewer that is not built, which would make a page that shows nothing", () => {
  expect(() => viewerPage(source, { name: "a", at: 0 }, new Uint8Array(1))).toThrow("needs the built viewer");
});

it("keeps a name from closing its element", () => {
  const name = "</script><!-- $&";
  const page = viewerPage(`script-src 'sha256-x'${source}`, { name, at: 3 }, new Uint8Array(1)).join("");
  expect(JSON.parse(/id="shown">([^<]*)<\/script>/.exec(page)![1]!)).toEqual({ name, at: 3 });
});
