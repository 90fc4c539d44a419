// What the studio uses of this folder.
export { BET, kindOfBook } from "./book.ts";
export { parseEffects } from "./effects.ts";
export { Weighing, type TableFigures } from "./figures.ts";
export type { OnProgress, StakeFile } from "./files.ts";
export type { Finding } from "./finding.ts";
export { sourceIn, sourceOf, type Folder } from "./folder.ts";
export { BookImport, MOST_FINDINGS } from "./import.ts";
export { readIndex, type Mode } from "./index-file.ts";
export { HEADER_FILE, INDEX_FILE, SERVED_EXPORT, titleFromPath } from "./names.ts";
export { HEAD_BYTES, stakeFileOf } from "./recognise.ts";
