// What the studio's models take from a page. Import it first, as some take it as they load.
import { vi } from "vitest";

vi.stubGlobal("navigator", { hardwareConcurrency: 2 });
vi.stubGlobal("requestAnimationFrame", () => 0);
vi.stubGlobal("cancelAnimationFrame", () => {});
