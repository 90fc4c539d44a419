import { expect, it, vi } from "vitest";
import { SAMPLE_RATE } from "../../studio/sound/sound.ts";
import { stockSounds } from "../../studio/sound/stock.ts";

vi.stubGlobal(
  "AudioContext",
  class {
    close() {}
  },
);
vi.stubGlobal(
  "AudioBuffer",
  class {
    constructor({ length }) {
      this.samples = new Float32Array(length);
    }
    getChannelData() {
      return this.samples;
    }
  },
);

const decibels = (level) => 20 * Math.log10(level);

/** The level of its loudest tenth of a second, which is about how long the ear takes to sum a sound. */
function loudnessOf(samples) {
  const window = SAMPLE_RATE / 10;
  let [sum, most] = [0, 0];
  samples.forEach((sample, at) => (most = Math.max(most, (sum += sample ** 2 - (samples[at - window] ?? 0) ** 2))));
  return decibels(Math.sqrt(most / window));
}

it("the stock sounds leave headroom, start and end in silence, and are about as loud as each other", async () => {
  const measures = [...(await stockSounds())].map(([name, { buffer }]) => ({
    name,
    peak: decibels(buffer.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
    edge: decibels(Math.max(Math.abs(buffer.samples[0]), Math.abs(buffer.samples.at(-1)))),
    loudness: loudnessOf(buffer.samples),
  }));
  const median = measures.map(({ loudness }) => loudness).sort((a, b) => a - b)[measures.length >> 1];
  // Two may sound at once.
  expect(measures.filter(({ peak }) => !(peak < -6))).toEqual([]);
  expect(measures.filter(({ edge }) => !(edge < -50))).toEqual([]);
  expect(measures.filter(({ loudness }) => !(Math.abs(loudness - median) < 6))).toEqual([]);
});
