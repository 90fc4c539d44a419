import { expect, it } from "vitest";
import { readWholeNumber } from "../../engine/input/whole-number.ts";
import { valueOf } from "../../studio/panels/config/fields.ts";

const inRound = (text) => readWholeNumber(text, 0, 1e9);
const inConfig = (text) => valueOf({ kind: "number" }, text);

it.each(["1000", "1,000", "1_000", "1e3", "0.1e4"])("reads %s as a thousand in every field", (text) => {
  expect([inRound(text), inConfig(text)]).toEqual([1000, 1000]);
});

it.each(["0,125", "1,5", "1,0000", "1 000", "0x10", "1e999", ""])("takes %j for a number in no field", (text) => {
  expect([inRound(text), inConfig(text)]).toEqual([undefined, text]);
});

it.each([
  ["1,000.5", 1000.5],
  ["1.000", 1],
  [".5", 0.5],
  ["2.", 2],
  ["-3", -3],
  ["1e-7", 0.0000001],
])("reads %s only where a number need not be whole", (text, value) => {
  expect([inRound(text), inConfig(text)]).toEqual([undefined, value]);
});

it.each([
  ["10, 20 30,", [10, 20, 30]],
  ["100,200,300", [100, 200, 300]],
  ["10,20, 30", [10, 20, 30]],
  ["500, 1,500", [500, 1500]],
  ["1,000", [1000]],
  ["1,000,2,000", ["1,000,2,000"]],
  ["", []],
])("reads the list %j as %j", (text, list) => {
  expect(valueOf({ kind: "numbers" }, text)).toEqual(list);
});
