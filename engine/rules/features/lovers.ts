import { scaled } from "../../config/vocabulary.ts";
import { firstBits } from "../bits.ts";
import type { Board } from "../board.ts";
import type { Cause } from "../recorder.ts";
import type { Spin } from "../spin.ts";
import { revealPremiums, type Trigger } from "../trigger.ts";
import type { FeatureOutcome } from "./feature.ts";

/** The Lovers: one anchor for each column, and the box around the anchors fills with a bond symbol. */
export function playLovers(spin: Spin, trigger: Trigger): FeatureOutcome {
  const { board, draws, rules, log } = spin;
  revealPremiums(spin, trigger);
  const bond = draws.weighted("lovers.bond", rules.bonds[draws.weighted("lovers.tier", rules.bondTiers)]!);
  log?.record("BondChosen", trigger.cause, { symbol: spin.idOf(bond) });

  const anchors: number[] = [];
  let placed: Cause;
  while (anchors.length < trigger.count) {
    const anchor = draws.oneOf("lovers.anchor", placesForAnchor(spin, trigger, anchors));
    anchors.push(anchor);
    placed = log?.record("AnchorPlaced", trigger.cause, board.positionOf(anchor));
  }

  const cols = anchors.map((cell) => board.colOf(cell));
  const rows = anchors.map((cell) => board.rowOf(cell));
  const box = {
    minCol: Math.min(...cols),
    maxCol: Math.max(...cols),
    minRow: Math.min(...rows),
    maxRow: Math.max(...rows),
  };
  const formed = log?.record("BoxFormed", placed, box);
  for (let col = box.minCol; col <= box.maxCol; col++) {
    for (let row = box.minRow; row <= box.maxRow; row++) spin.convert(board.cellAt(col, row), bond, formed);
  }
  return { multiplier: scaled(spin.features.lovers, trigger).multiplier };
}

/** Two anchors stay within a rolled reach. More keep their distance, where any cell allows it. */
function placesForAnchor({ board, draws, features }: Spin, trigger: Trigger, anchors: readonly number[]): number {
  const free = firstBits(board.size) & ~cellsNear(board, anchors, 0);
  if (anchors.length === 0) return free;
  if (trigger.count === 2) {
    return free & cellsNear(board, anchors, draws.between("lovers.reach", 1, features.lovers.two.maxDistance));
  }
  const apart = free & ~cellsNear(board, anchors, features.lovers.threeOrMore.minDistance - 1);
  return apart !== 0 ? apart : free;
}

/** The cells within `reach` of any anchor, as bits. */
function cellsNear(board: Board, anchors: readonly number[], reach: number): number {
  let near = 0;
  for (const anchor of anchors) {
    for (let cell = 0; cell < board.size; cell++) if (distance(board, cell, anchor) <= reach) near |= 1 << cell;
  }
  return near;
}

/** Manhattan distance. */
function distance(board: Board, a: number, b: number): number {
  return Math.abs(board.colOf(a) - board.colOf(b)) + Math.abs(board.rowOf(a) - board.rowOf(b));
}
