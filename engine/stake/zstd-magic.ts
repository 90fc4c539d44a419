export const MAGIC = 0xfd2fb528;
const SKIPPABLE = 0x184d2a5;

export function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

export function isZstd(head: Uint8Array): boolean {
  const magic = littleEndian(head.subarray(0, 4));
  return magic === MAGIC || magic >>> 4 === SKIPPABLE;
}
