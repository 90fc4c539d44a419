import { STOCK_SOUNDS } from "../../../engine/declare/index.ts";
import { InputError, quote } from "../../../engine/input/index.ts";
import {
  Conductor,
  ownSoundsIn,
  soundOf,
  voicesOf,
  type FindSound,
  type Mixing,
  type Timeline,
  type Voice,
} from "../../../engine/timeline/index.ts";
import { NOTHING_LOADED, type Loaded } from "../../sound/bank.ts";
import type { Sound } from "../../sound/sound.ts";
import { WebSpeaker } from "../../sound/speaker.ts";
import type { Now } from "../now.svelte.ts";
import type { Sounds } from "./sounds.svelte.ts";

interface Parts {
  readonly now: Now;
  readonly sounds: Sounds;
}

/** What is heard: the switch, each lane's mute and solo, and the sounds of the sheet in use, in step with the playhead. */
export class Mixer {
  on = $state(false);
  /** The sheet's own sounds, and the stock ones while sound is on. */
  loaded: Loaded = $state.raw(NOTHING_LOADED);

  /** The lanes that have a cue with a sound. */
  readonly lanes: readonly string[] = $derived.by(() => {
    const { playback, vocabulary } = this.parts.now;
    return playback.sheet.cues.filter((cue) => soundOf(cue, vocabulary) !== undefined).map(({ lane }) => lane);
  });
  /** A solo on a lane that has gone would silence the rest, with no button to end it. */
  readonly mixing: Mixing = $derived.by(() => ({
    muted: this.pressed.muted,
    soloed: this.pressed.soloed.filter((lane) => this.lanes.includes(lane)),
  }));
  /** As text first, so that the list stays the same through edits that name no other sound. */
  private readonly ownText: string = $derived.by(() =>
    JSON.stringify(ownSoundsIn(this.parts.now.playback.sheet, this.parts.now.vocabulary)),
  );
  /** What the sheet in use asks for, apart from the stock sounds. */
  readonly own: readonly string[] = $derived(JSON.parse(this.ownText) as string[]);

  private pressed: Mixing = $state.raw({ muted: [], soloed: [] });
  private readonly voices: readonly Voice<Sound>[] = $derived.by(() =>
    voicesOf(this.parts.now.timeline, this.find, this.mixing),
  );
  private hidden = $state(false);
  private readonly speaker = new WebSpeaker();
  private readonly conductor = new Conductor(this.speaker);
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    // The picture of a tab that is out of sight stands still.
    globalThis.document?.addEventListener("visibilitychange", () => (this.hidden = document.hidden));
    $effect.root(() => {
      $effect(() => {
        let current = true;
        void parts.sounds.bank.load([...this.own, ...(this.on ? STOCK_SOUNDS : [])]).then((loaded) => {
          if (current) this.loaded = loaded;
        });
        return () => (current = false);
      });
      $effect(() => this.follow());
    });
  }

  readonly find: FindSound<Sound> = (name) => this.loaded.sounds.get(name);

  toggle(button: keyof Mixing, lane: string): void {
    const lanes = this.pressed[button];
    const others = lanes.filter((other) => other !== lane);
    this.pressed = { ...this.pressed, [button]: lanes.includes(lane) ? others : [...others, lane] };
  }

  /** Plays a sound once, even with sound off. */
  async audition(name: string, volume = 1): Promise<void> {
    const sound = await this.parts.sounds.bank.loadOne(name);
    if (typeof sound === "string") throw new InputError(`The sound ${quote(name)} ${sound}`);
    this.speaker.hush();
    this.speaker.play({ sound, lane: "", volume, loop: false, start: 0, end: sound.length, offset: 0 }, 0, 1);
  }

  /** Stops whatever was being tried. */
  hush(): void {
    this.conductor.stop();
  }

  /** For a video: what is heard in any turn, as the lanes are now set, whether or not sound is on. */
  async score({ withDefaults }: { withDefaults: boolean }): Promise<(timeline: Timeline) => Voice<Sound>[]> {
    const { mixing } = this;
    const { sounds } = await this.parts.sounds.bank.load([...this.own, ...STOCK_SOUNDS]);
    return (timeline) => {
      const clips = timeline.clips.filter(({ cue }) => withDefaults || cue.sound !== undefined);
      return voicesOf({ ...timeline, clips }, (name) => sounds.get(name), mixing);
    };
  }

  private follow(): void {
    if (!this.on || this.hidden) return this.conductor.stop();
    const { moment, turnIndex: turn, playing, speed, loop } = this.parts.now;
    const { ms, timeline } = moment;
    this.conductor.follow({
      voices: this.voices,
      turn,
      duration: timeline.duration,
      ms,
      playing,
      speed,
      until: loop?.to,
    });
  }
}
