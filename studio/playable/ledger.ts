import type { AnyEvent, Turn, Vocabulary } from "../../engine/events/index.ts";
import { eventLines, headerLine, tableFor, vocabularyOf, type BuiltPlayable } from "../../engine/log/index.ts";
import type { Command, Ruleset } from "../../engine/rules/index.ts";
import { evolveAll, initialState, startOf, type State } from "../../engine/state/index.ts";
import type { Bookmark, Entry, Sitting, Sittings } from "./sittings.ts";

type RoundStarted = Extract<AnyEvent, { type: "RoundStarted" }>;

/**
 * All that has been played in a build. Memory is the truth, and a turn is stored before it is shown, so a reload
 * neither loses a round nor undoes one. Storage that fails loses nothing while the page is open.
 */
export class Ledger {
  /** Whether the last turn could not be stored. */
  failing = false;

  private entries: Entry[] = [];
  private stored: Bookmark | undefined;
  private readonly playable: BuiltPlayable;
  private readonly game: Ruleset;
  private readonly vocabulary: Vocabulary;
  private readonly sittings: Sittings;
  private readonly sitting: Sitting;

  constructor(playable: BuiltPlayable, game: Ruleset, sittings: Sittings) {
    const { header, code, seed, from, buy, force, debug } = playable;
    this.playable = playable;
    this.game = game;
    this.sittings = sittings;
    this.vocabulary = vocabularyOf(header, game);
    // Without the cue sheet, the view and the art, which change no event.
    const identity = JSON.stringify([code, game.id, header.config, header.start, seed, from, buy, force, debug]);
    this.sitting = { game: game.id, identity, header: headerLine(header) };
  }

  get id(): number | undefined {
    return this.stored?.id;
  }

  get rounds(): number {
    return this.entries.at(-1)?.rounds ?? 0;
  }

  get lastRound(): RoundStarted | undefined {
    return this.rounds > 0 ? (turnOf(this.entries[this.lastRoundIn(this.entries)]!)[0] as RoundStarted) : undefined;
  }

  /** The last turn, if the player has not seen its end. */
  get unshown(): Turn | undefined {
    const last = this.entries.at(-1);
    return last && !last.shown ? turnOf(last) : undefined;
  }

  /** After all that has been shown. */
  get state(): State {
    return this.stateAfter(this.entries.at(-1)?.shown === false ? this.entries.slice(0, -1) : this.entries);
  }

  /** The log, in pieces. */
  get text(): string[] {
    return [this.sitting.header, ...this.entries.map(({ text }) => text)];
  }

  /** Takes up what an earlier visit or another tab has played. Says whether there was any. */
  async catchUp(): Promise<boolean> {
    if (this.entries.length > (this.stored?.entries ?? 0)) return false;
    const found = await this.sittings.read(this.sitting.identity, this.stored).catch(() => undefined);
    if (!found) return false;
    const [known, last] = [this.entries.length, this.entries.at(-1)];
    const isSame = found.id === this.id && found.from + found.entries.length === known;
    if (isSame && (last?.shown || !found.entries.at(-1)?.shown)) return false;
    this.entries = [...this.entries.slice(0, found.from), ...found.entries];
    this.stored = { id: found.id, entries: this.entries.length };
    return true;
  }

  /** Plays a command and stores its turn. Gives false, and changes nothing, if another tab has played meanwhile. */
  async run(command: Command): Promise<boolean> {
    const last = this.entries.at(-1);
    const start = startOf(this.stateAfter(this.entries));
    const turn = tableFor(this.playable.header, this.game, start, last ? turnOf(last).at(-1)!.seq : 0).run(command);
    const isRound = command.type === "PlayRound";
    const rounds = this.rounds + Number(isRound);
    const entries = [...this.entries, { text: eventLines(turn), start, rounds, time: Date.now(), shown: !isRound }];
    try {
      if (!(await this.store(entries))) return false;
      this.failing = false;
    } catch {
      this.failing = true;
    }
    this.entries = entries;
    return true;
  }

  markShown(): void {
    this.entries.push({ ...this.entries.pop()!, shown: true });
    // Should this fail, the round is only shown once more.
    if (this.stored?.entries === this.entries.length) this.sittings.markShown(this.stored).catch(() => {});
  }

  /** Begins a new sitting. The last one stays in storage. */
  async startOver(): Promise<void> {
    [this.entries, this.stored] = [[], undefined];
    await this.begin([]).catch(() => (this.failing = true));
  }

  private async store(entries: readonly Entry[]): Promise<boolean> {
    const { stored, sittings } = this;
    if (stored && (await sittings.append(stored, entries.slice(stored.entries)))) {
      this.stored = { ...stored, entries: entries.length };
      return true;
    }
    if (await this.catchUp()) return false;
    // The stored sitting is gone, or has parted from turns that were already shown here.
    await this.begin(entries);
    return true;
  }

  private async begin(entries: readonly Entry[]): Promise<void> {
    this.stored = { id: await this.sittings.begin(this.sitting, entries), entries: entries.length };
  }

  private stateAfter(entries: readonly Entry[]): State {
    const since = entries.slice(this.lastRoundIn(entries));
    const start = since[0]?.start ?? this.playable.header.start;
    return evolveAll(initialState(start, this.vocabulary), since.flatMap(turnOf), this.vocabulary);
  }

  /** Its index, or 0 if there is no round. */
  private lastRoundIn(entries: readonly Entry[]): number {
    return entries.findLastIndex(({ rounds }) => rounds < entries.at(-1)!.rounds) + 1;
  }
}

function turnOf({ text }: Entry): Turn {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as AnyEvent);
}
