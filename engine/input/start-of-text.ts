import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { joinBytes, type ByteSink } from "./bytes.ts";
import { InputError } from "./errors.ts";
import { plainOrGunzipping } from "./gzip.ts";
import { oddBytes } from "./odd-forms/index.ts";

/** Unpacking goes in steps, of which one may give far more than was asked for. */
const MOST_UNPACKED = 2 ** 24;

/** To tell what a file is: as much text as its first bytes give, whole or not, up to a little past `length`. */
export function startOfText(head: Uint8Array, length: number): string {
  const plain = legacyHookDecode(joinBytes(firstPieces(head, length, gunzipped)), "utf-8");
  // The last character may be cut in two.
  if (!/\0|\uFFFD[^]/.test(plain)) return plain;
  return firstPieces<string>(head, length, (take) => oddBytes(take, MOST_UNPACKED)).join("");
}

function gunzipped(take: (bytes: Uint8Array) => void): ByteSink {
  return plainOrGunzipping(() => ({ push: take, end: () => true }), MOST_UNPACKED);
}

function firstPieces<Piece extends ArrayLike<unknown>>(
  head: Uint8Array,
  length: number,
  sinkFor: (take: (piece: Piece) => void) => ByteSink,
): Piece[] {
  const pieces: Piece[] = [];
  const sink = sinkFor((piece) => {
    pieces.push(piece);
    if ((length -= piece.length) < 0) throw new InputError("goes on.");
  });
  try {
    sink.push(head);
    sink.end();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return pieces;
}
