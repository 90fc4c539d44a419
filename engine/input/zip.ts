import { startsWith } from "./bytes.ts";

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x50, 0x4b, 3, 4]);
}

/** Whether an entry of a zip is a folder, or something that macOS put there. */
export function isClutter(path: string): boolean {
  return /\/$|(^|\/)(__MACOSX\/|\.DS_Store$)/.test(path);
}
