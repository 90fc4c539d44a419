import { z } from "zod";
import { formatBytes, fromBase64, InputError, quote, toBase64 } from "../../engine/input/index.ts";
import { SOUND_LIMITS, spriteEntrySchema, type Recording } from "../../engine/timeline/index.ts";
import { SAMPLE_RATE, type Sound } from "./sound.ts";

/** A sound file as the library keeps it, with its own bytes. It goes into a backup or an HTML file as it is. */
export interface StoredSound extends Recording {
  readonly base64: string;
}

export const storedSoundSchema = z.object({
  name: z.string(),
  sprite: z.record(z.string(), spriteEntrySchema).optional(),
  base64: z.string(),
});

const TOO_LONG = `longer than ${SOUND_LIMITS.minutes} minutes.`;

/** A project's files come again whenever any one of them changes. */
const checked = new WeakMap<Blob, Promise<{ base64: string; length: number }>>();

/** Throws an InputError unless it can be played. */
export async function importSound({ name, sprite }: Recording, file: Blob): Promise<StoredSound> {
  if (!checked.has(file)) checked.set(file, check(file));
  const { base64, length } = await checked.get(file)!;
  const late = Object.entries(sprite ?? {}).find(([, [start]]) => start >= length);
  if (late) {
    const [entry, [start]] = late;
    throw new InputError(`lasts ${Math.round(length)} ms, but its sprite's ${quote(entry)} starts at ${start} ms.`);
  }
  return { name, ...(sprite && { sprite }), base64 };
}

async function check(file: Blob): Promise<{ base64: string; length: number }> {
  if (file.size === 0) throw new InputError("is empty.");
  if (file.size > SOUND_LIMITS.bytes) throw new InputError(`larger than ${formatBytes(SOUND_LIMITS.bytes)}.`);
  const base64 = toBase64(new Uint8Array(await file.arrayBuffer()));
  return { base64, length: (await decodeSound(base64)).duration * 1000 };
}

export async function decodeSound(base64: string): Promise<AudioBuffer> {
  const isTooLong = (seconds: number): boolean => Number.isFinite(seconds) && seconds > SOUND_LIMITS.minutes * 60;
  let buffer: AudioBuffer | undefined;
  try {
    const bytes = fromBase64(base64);
    if (!isTooLong(await statedSeconds(new Blob([bytes])))) {
      buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.buffer);
    }
  } catch (error) {
    if (error instanceof DOMException) throw new InputError("broken, or not a sound.", { cause: error });
    throw error;
  }
  if (!buffer || isTooLong(buffer.duration)) throw new InputError(TOO_LONG);
  return buffer;
}

/** From its header: a small file can decode to more than memory holds. NaN if the browser can't tell. */
function statedSeconds(file: Blob): Promise<number> {
  const url = URL.createObjectURL(file);
  const audio = Object.assign(new Audio(), { preload: "metadata", src: url });
  return new Promise((resolve) => {
    audio.onloadedmetadata = audio.onerror = () => {
      resolve(audio.duration);
      audio.removeAttribute("src");
      audio.load();
      URL.revokeObjectURL(url);
    };
  });
}

/** One of `namesIn(recording)`, in its decoded file. */
export function soundIn(recording: Recording, name: string, buffer: AudioBuffer): Sound {
  const whole = buffer.duration * 1000;
  const [from, length, loops] = recording.sprite?.[name.slice(recording.name.length + 1)] ?? [0, whole];
  return { buffer, from, length: Math.max(1, Math.min(length, whole - from)), loops };
}
