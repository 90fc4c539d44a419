import { createGame, InputError, writeLog } from "arcana-engine";
import { expect, it } from "vitest";

it("refuses a log that is too long for one string, and says what to do", () => {
  // Each line is a little over 2²⁴ characters, so the 32nd passes 2²⁹.
  const card = "x".repeat(2 ** 24);
  const events = Array.from({ length: 40 }, (_, at) => ({ seq: at + 1, type: "CardAdded", card }));
  expect(() => writeLog({ header: createGame().log.header, events })).toThrow(
    expect.objectContaining({
      name: InputError.name,
      message: expect.stringMatching(/40 events do not fit in one string, which is full at event 32\. .*cutLog/),
    }),
  );
});
