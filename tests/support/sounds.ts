const RATE = 48_000;

/** A mono WAV file of 16 bits. `sampleAt` takes milliseconds, and gives from -1 to 1. */
export function wav(ms, sampleAt, rate = RATE) {
  const count = Math.round((ms * rate) / 1000);
  const file = Buffer.alloc(44 + 2 * count);
  file.write("RIFF....WAVEfmt ");
  file.write("data", 36);
  for (const [at, value] of Object.entries({ 4: file.length - 8, 16: 16, 24: rate, 28: 2 * rate, 40: 2 * count })) {
    file.writeUInt32LE(value, Number(at));
  }
  for (const [at, value] of Object.entries({ 20: 1, 22: 1, 32: 2, 34: 16 })) file.writeUInt16LE(value, Number(at));
  for (let at = 0; at < count; at++) file.writeInt16LE(Math.round(32_767 * sampleAt((at * 1000) / rate)), 44 + 2 * at);
  return file;
}

/** A tone of 1 kHz. */
export const tone = (ms) => 0.8 * Math.sin(2 * Math.PI * ms);

export const CLICK = wav(10, tone);
