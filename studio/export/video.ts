import type { AudioCodec, VideoCodec } from "mediabunny";
import { InputError } from "../../engine/input/index.ts";
import { shifted, timeOfFrame, type Timeline, type Voice } from "../../engine/timeline/index.ts";
import { renderMix } from "../sound/mix.ts";
import { SAMPLE_RATE, type Sound } from "../sound/sound.ts";
import type { Frames } from "./frames.ts";
import { eachFrame, withPainter, type Picture, type Watcher } from "./media.ts";

export type Container = "WebM" | "MP4";

/** What is heard in a turn. */
export type Score = (timeline: Timeline) => readonly Voice<Sound>[];

/** Either is null where the browser has no encoder for it. */
export interface Codecs {
  readonly video: VideoCodec | null;
  readonly audio: AudioCodec | null;
}

/** The first that the browser can encode is used. Editors want H.264 and AAC in an MP4. */
const CODECS: Readonly<Record<Container, { video: VideoCodec[]; audio: AudioCodec[] }>> = {
  WebM: { video: ["vp9", "vp8"], audio: ["opus", "vorbis"] },
  MP4: { video: ["avc"], audio: ["aac", "opus"] },
};

const AUDIO = { numberOfChannels: 2, sampleRate: SAMPLE_RATE, bitrate: 192_000 } as const;
/** The mix is rendered a piece at a time, as a long video's would not fit in memory. */
const PIECE_SECONDS = 4;

export async function codecsFor(container: Container, width: number): Promise<Codecs> {
  const { getFirstEncodableAudioCodec, getFirstEncodableVideoCodec } = await import("./video-kit.ts");
  return {
    video: await getFirstEncodableVideoCodec(CODECS[container].video, { width, height: (width * 9) / 16 }),
    audio: await getFirstEncodableAudioCodec(CODECS[container].audio, AUDIO),
  };
}

/** Why a video can't be made with these, if it can't. */
export function codecFault(container: Container, { video, audio }: Codecs, withSound: boolean): string | undefined {
  if (!video) {
    return `This browser can't encode ${container} here. Choose another format, or open the studio over HTTPS or on localhost.`;
  }
  return withSound && !audio ? `This browser can't encode sound for ${container}. Export it without.` : undefined;
}

/** Without a score, it has no sound track. */
export async function renderVideo(
  container: Container,
  frames: Frames,
  picture: Picture,
  score: Score | undefined,
  watcher: Watcher,
): Promise<Blob> {
  const kit = await import("./video-kit.ts");
  const codecs = await codecsFor(container, picture.width);
  const fault = codecFault(container, codecs, score !== undefined);
  if (fault) throw new InputError(fault);
  const { fps, first, count } = frames;
  const voices = frames.turns.flatMap(
    ({ timeline, start }) => score?.(timeline).map((voice) => shifted(voice, start)) ?? [],
  );
  return withPainter(picture, async (paint, canvas) => {
    const format =
      container === "MP4" ? new kit.Mp4OutputFormat({ fastStart: "in-memory" }) : new kit.WebMOutputFormat();
    const output = new kit.Output({ format, target: new kit.BufferTarget() });
    const video = new kit.CanvasSource(canvas, { codec: codecs.video!, bitrate: kit.QUALITY_HIGH });
    const audio = score && new kit.AudioBufferSource({ codec: codecs.audio!, bitrate: AUDIO.bitrate });
    output.addVideoTrack(video, { frameRate: fps });
    if (audio) output.addAudioTrack(audio);
    try {
      await output.start();
      await eachFrame(frames, watcher, async (moment, at) => {
        if (audio && at % (PIECE_SECONDS * fps) === 0) {
          const end = Math.min(at + PIECE_SECONDS * fps, count);
          await audio.add(await renderMix(voices, timeOfFrame(first + at, fps), timeOfFrame(first + end, fps)));
        }
        paint(moment);
        await video.add(at / fps, 1 / fps);
      });
      await output.finalize();
    } catch (error) {
      await output.cancel();
      throw error;
    }
    return new Blob([output.target.buffer!], { type: format.mimeType });
  });
}
