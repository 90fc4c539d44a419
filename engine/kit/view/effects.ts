import { isA, lerp, phase, swell, type Position } from "../../define/index.ts";
import { caption, CELL, centreOf, mix, moving, onWholeScene, pieceAt, plate, pose } from "../../define/raw-view.ts";
import { dimmingOf, ROOM, scatter, sprite, symbolAt, tallOutline, outline, type Shot } from "../../define/raw-view.ts";
import { counted, formatNumber, MaxWinReached, samePosition } from "../../define/raw.ts";
import { SpinsRetriggered } from "../free-spins.ts";
import { ScatterAwaited } from "../suspense.ts";
import { SymbolsBurst, SymbolsFell, TumbleMultiplierSet } from "../tumbles.ts";
import { asA } from "./declared.ts";
import { standingWinners } from "./standing.ts";

/** The scatters that have landed beat, and the reel that may bring the last is lit. */
const suspense = onWholeScene<Shot>((scene, shot) => {
  const { event, cells, after, palette, t, hold } = shot;
  caption(scene, shot);
  const lit = phase(t, 0, 0.2) * hold;
  const beat = swell((phase(t) * 2) % 1);
  const colour = palette.colourOf((cells[0] && symbolAt(after, cells[0])) ?? "");
  const scatters = cells.map((cell) => pieceAt(scene, cell));
  for (const piece of scene.pieces)
    pose(piece, scatters.includes(piece) ? { scale: 1 + 0.1 * beat } : { alpha: 1 - 0.5 * lit });
  scene.marks.push(...cells.map((cell) => outline(cell, colour, "glowing", { alpha: lit, scale: 1 + 0.1 * beat })));
  const col = asA(ScatterAwaited, event)?.col ?? -1;
  const rows = after.grid[col]?.length;
  if (rows) scene.marks.push(tallOutline({ col, row: 0 }, rows, colour, "glowing", { alpha: lit }));
});

/** What has won already is about to burst too, so it stays lit while the next win shows. */
const win = onWholeScene<Shot>((scene, shot) => {
  const { vocabulary } = shot.palette;
  if (!vocabulary.kinds.has(SymbolsBurst.type)) return;
  const earlier = standingWinners(shot.before, vocabulary);
  for (const piece of scene.pieces) {
    const isAt = (cell: Position): boolean => samePosition(cell, piece);
    if (earlier.some(isAt) && !shot.cells.some(isAt)) piece.alpha /= dimmingOf(shot);
  }
});

const SHARDS = 5;

/** Each symbol swells and breaks into sparks of its colour. */
const burst = onWholeScene<Shot & { play(effect: "vanish"): void }>((scene, shot) => {
  shot.play("vanish");
  for (const cell of moving(shot)) {
    const t = phase(cell.t, 0.15, 1);
    const colour = mix(shot.palette.colourOf(symbolAt(shot.before, cell) ?? ""), "#ffffff", 0.25);
    const { x, y } = centreOf(cell);
    const flown = 1 - (1 - t) ** 2;
    for (let shard = 0; shard < SHARDS; shard++) {
      const chance = (salt: number): number => scatter(cell.col, cell.row, shard, salt);
      const angle = ((shard + chance(0)) / SHARDS) * 2 * Math.PI;
      const distance = CELL * lerp(0.1, 0.45 + 0.35 * chance(1), flown);
      const at = { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance + 20 * t ** 2 };
      scene.marks.push(sprite({ kind: "spark", colour }, at, { scale: (1 + 0.8 * chance(2)) * swell(t) }));
    }
  }
});

/** Of a fall's cue: from the first column's start to the last one's, the longest drop, and the hop after it. */
const [RIPPLE, DROP, HOP] = [0.15, 0.6, 0.25];

/** All fall alike, so a short drop ends first. The new symbols wait over the grid, in their strip's order. */
const fall = onWholeScene<Shot & { play(effect: "move"): void }>((scene, shot) => {
  const { after, t } = shot;
  const event = asA(SymbolsFell, shot.event);
  if (!event) return shot.play("move");
  if (t === 1) return;
  const enteringOn = (col: number): number => event.cells.filter((cell) => cell.col === col).length;
  const drops: { cell: Position; rows: number }[] = [
    ...event.to.map((cell, at) => ({ cell, rows: cell.row - (event.from[at] ?? cell).row })),
    ...event.cells.map((cell) => ({ cell, rows: enteringOn(cell.col) })),
  ];
  const longest = Math.max(2, ...drops.map(({ rows }) => rows));
  for (const { cell, rows } of drops.filter(({ rows }) => rows > 0)) {
    const start = (RIPPLE * cell.col) / after.grid.length;
    const landed = start + DROP * Math.sqrt(rows / longest);
    const dy = -rows * (1 - phase(t, start, landed) ** 2) - 0.09 * swell(phase(t, landed, landed + HOP));
    pose(pieceAt(scene, cell), { dy, alpha: cell.row + dy + 1 });
  }
});

/** A retrigger's award, or a bought round's price, rises over the grid. */
const glow = onWholeScene<Shot>((scene, { event, after, colour, t, hold }) => {
  const spins = asA(SpinsRetriggered, event)?.spins;
  const price = event.type === "FeatureTriggered" && !after.spin ? after.round?.bet : undefined;
  const words = spins ? `+${counted(spins, "SPIN", "SPINS")}` : price && `BOUGHT FOR ${formatNumber(price)}`;
  if (!words) return;
  const shown = 1 - (1 - phase(t, 0.1, 0.45)) ** 3;
  scene.popups.push(
    plate(words, ROOM.centre, colour, spins ? 44 : 30, { scale: lerp(0.5, 1, shown), alpha: shown * hold }),
  );
});

/** The free spins' multiplier is on show already, so it beats where it stands. */
const multiplier = onWholeScene<Shot>((scene, { before, t }, { reducedMotion }) => {
  if (!scene.multiplier || (before.freeSpins?.multiplier ?? 1) === 1) return;
  Object.assign(scene.multiplier, { alpha: 1, docked: 1, scale: reducedMotion ? 1 : 1 + 0.12 * swell(t) });
});

const raise = onWholeScene<Shot>(({ chosen }, { event, t }, { reducedMotion }) => {
  if (chosen && !reducedMotion && isA(TumbleMultiplierSet, event)) chosen.scale *= 1 + 0.12 * swell(t);
});

const announceCap = onWholeScene<Shot>((scene, { event, config: { maxWin } }) => {
  if (!scene.banner || !isA(MaxWinReached, event) || maxWin === undefined) return;
  const detail = `${formatNumber(maxWin)} × THE BET`;
  scene.banner = { ...scene.banner, title: "MAX WIN", detail };
});

export const EFFECTS = { suspense, win, burst, fall, glow, multiplier, caption: raise, "mode-enter": announceCap };
