// What the studio uses of this folder.
export type { AnyConfig } from "./config.ts";
export { EASINGS, type Curve, type Easing, type NamedEasing } from "./easing.ts";
export type { Field, FieldKind, Fields } from "./field.ts";
export { LIMITS } from "./limits.ts";
export { substanceOf } from "./manifest.ts";
export { formatPosition, formatSize, samePosition, type Position } from "./position.ts";
export { isStockSound, STOCK_SOUNDS, type StockSound } from "./sound.ts";
