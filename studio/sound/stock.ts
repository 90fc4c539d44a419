// The stock sounds: a few notes of ZzFX each. They are short and soft, and those with a pitch are all in C major.
import type { StockSound } from "../../engine/declare/index.ts";
import { SAMPLE_RATE, type Sound } from "./sound.ts";

/** Times are in seconds. */
interface Note {
  readonly at?: number;
  readonly volume: number;
  readonly hertz: number;
  readonly attack?: number;
  /** The quick fall to a third of its volume. */
  readonly decay?: number;
  readonly release: number;
  readonly wave?: keyof typeof WAVES;
  /** In steps of 500 Hz a second. */
  readonly slide?: number;
  /** In hertz: nothing higher passes. */
  readonly below?: number;
}

const WAVES = { sine: 0, triangle: 1, noise: 4 } as const;
const [C3, G3, C4, E4, G4] = [130.81, 196, 261.63, 329.63, 392];
const [C5, D5, E5, G5, A5, C6, E6, G6, C7] = [523.25, 587.33, 659.26, 783.99, 880, 1046.5, 1318.5, 1568, 2093];

/** A struck note, with a faint overtone that dies first. */
function struck(hertz: number, at: number, volume: number, release: number): Note[] {
  return [
    { at, volume, hertz, attack: 0.002, decay: release / 5, release },
    { at, volume: volume / 5, hertz: hertz * 3, attack: 0.002, decay: release / 12, release: release / 4 },
  ];
}

function run(pitches: readonly number[], step: number, volume: number, release: number): Note[] {
  return pitches.flatMap((hertz, at) => struck(hertz, at * step, volume, release));
}

function air(volume: number, attack: number, release: number, below: number): Note {
  return { volume, hertz: 400, wave: "noise", attack, release, below };
}

function chord(pitches: readonly number[], note: Omit<Note, "hertz">): Note[] {
  return pitches.map((hertz) => ({ hertz, wave: "triangle", below: 2400, ...note }));
}

const NOTES: Readonly<Record<StockSound, readonly Note[]>> = {
  "stock:click": [{ volume: 0.4, hertz: C7, decay: 0.008, release: 0.026 }],
  "stock:flick": [air(0.2, 0.004, 0.06, 4200), { volume: 0.13, hertz: A5, decay: 0.015, release: 0.045 }],
  "stock:pop": [{ volume: 0.28, hertz: G4, slide: 9, attack: 0.003, decay: 0.03, release: 0.06 }],
  "stock:thud": [
    { volume: 0.4, hertz: 150, slide: -1.4, attack: 0.002, decay: 0.03, release: 0.08 },
    air(0.1, 0.001, 0.025, 1600),
  ],
  "stock:whoosh": [air(0.24, 0.09, 0.2, 900), air(0.06, 0.13, 0.1, 2400)],
  "stock:slice": [air(0.18, 0.012, 0.14, 6000), { volume: 0.1, hertz: G6, slide: -12, decay: 0.04, release: 0.12 }],
  "stock:rumble": [
    air(0.5, 0.15, 0.55, 170),
    { volume: 0.2, hertz: C3 / 2, slide: 0.09, wave: "triangle", attack: 0.2, release: 0.5 },
  ],
  "stock:bell": [...struck(C5, 0, 0.22, 0.55), ...struck(C4, 0, 0.12, 0.6)],
  "stock:chime": run([E5, A5], 0.07, 0.18, 0.35),
  "stock:coin": run([G5, C6], 0.06, 0.17, 0.22),
  "stock:coins": run([E5, G5, C6], 0.06, 0.16, 0.26),
  "stock:sparkle": run([C6, E6, G6, C7], 0.06, 0.1, 0.35),
  "stock:swell": chord([C3, G3, E4, D5], { volume: 0.085, attack: 0.4, release: 0.5 }),
  "stock:fanfare": [
    ...run([G4, C5, E5], 0.11, 0.18, 0.25),
    ...struck(G5, 0.33, 0.18, 0.75),
    ...chord([C4, G4, E5], { at: 0.33, volume: 0.08, attack: 0.02, decay: 0.2, release: 0.65 }),
  ],
};

type Synth = (typeof import("zzfx"))["ZZFX"];

let made: Promise<ReadonlyMap<string, Sound>> | undefined;

/** They are made when first asked for, and are the same each time. */
export function stockSounds(): Promise<ReadonlyMap<string, Sound>> {
  return (made ??= import("zzfx").then(({ ZZFX }) => {
    // It opens the audio device as it loads, to play sounds itself.
    void ZZFX.audioContext.close();
    Object.assign(ZZFX, { sampleRate: SAMPLE_RATE, volume: 1 });
    return new Map(Object.entries(NOTES).map(([name, notes]) => [name, soundOf(notes, ZZFX)]));
  }));
}

function soundOf(notes: readonly Note[], synth: Synth): Sound {
  const parts = notes.map((note) => ({
    start: Math.round((note.at ?? 0) * SAMPLE_RATE),
    samples: samplesOf(note, synth),
  }));
  const length = Math.max(...parts.map(({ start, samples }) => start + samples.length));
  const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  const sum = buffer.getChannelData(0);
  for (const { start, samples } of parts) samples.forEach((sample, at) => (sum[start + at]! += sample));
  return { buffer, from: 0, length: buffer.duration * 1000 };
}

function samplesOf(note: Note, synth: Synth): number[] {
  const { volume, hertz, attack = 0, decay = 0, release, wave = "sine", slide = 0, below = 0 } = note;
  const [randomness, sustain, shapeCurve, tremolo] = [0, 0, 1, 0];
  /** From `deltaSlide` to `delay`. */
  const effects = Array<number>(8).fill(0);
  const held = decay > 0 ? 1 / 3 : 1;
  // Its filter is a low pass when below 0, at twice the number given.
  const shape = [WAVES[wave], shapeCurve, slide, ...effects, held, decay, tremolo, -below / 2];
  return synth.buildSamples(volume, randomness, hertz, attack, sustain, release, ...shape);
}
