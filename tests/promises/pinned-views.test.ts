import { it } from "vitest";
import { expectPinned } from "./pin.ts";
import { VIEWS } from "./pinned-views.ts";

it.each(Object.keys(VIEWS))("keeps the released %s", (name) => expectPinned(name, VIEWS[name]()));
