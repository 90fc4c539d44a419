import { expect, it } from "vitest";
import { initialsOf } from "../../studio/ui/initials.ts";

it("tells apart symbols that start the same way", () => {
  const ids = ["BEE", "BEAR", "T_TOWER", "H1", "H10", "7"];
  expect(ids.map((id) => initialsOf(id, ids))).toEqual(["BE", "BR", "TO", "H1", "H0", "7"]);
});
