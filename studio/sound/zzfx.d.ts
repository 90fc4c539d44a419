declare module "zzfx" {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    readonly audioContext: AudioContext;
    /** Any that is left out takes its default. */
    buildSamples(...parameters: (number | undefined)[]): number[];
  };
}
