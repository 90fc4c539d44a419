// What the command in dist/ prints.
import { it } from "vitest";
import { expectPinned } from "./pin.ts";
import { COMMANDS } from "./pinned-commands.ts";

it.each(Object.keys(COMMANDS))("keeps the released output of %s", (name) => expectPinned(name, COMMANDS[name]()));
