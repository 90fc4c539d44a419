import { SvelteMap } from "svelte/reactivity";
import { samePosition, type Position } from "../../../engine/declare/index.ts";
import { eventAt, type AnyEvent } from "../../../engine/events/index.ts";
import { gameIdOf } from "../../../engine/log/index.ts";
import { examplePattern, parsePattern, PatternError, type Pattern } from "../../../engine/pattern/index.ts";
import { sizeOfGrid } from "../../../engine/state/index.ts";
import { describeCondition, finderFor, findNext, type Condition, type Finder } from "../../debugger/breakpoints.ts";
import type { Direction } from "../../playback/playback.ts";
import type { Player } from "../../playback/player.ts";
import { ByGame } from "../project/by-game.svelte.ts";
import type { Notices } from "../notices.svelte.ts";
import type { Now } from "../now.svelte.ts";
import { Task } from "../task.svelte.ts";

interface Parts {
  readonly notices: Notices;
  readonly now: Now;
  readonly player: Player;
}

export const INSPECTOR_TABS = ["Event", "Why", "Draws", "State", "Cue", "Notes"] as const;
export type InspectorTab = (typeof INSPECTOR_TABS)[number];

export interface Breakpoint {
  readonly condition: Condition;
  readonly label: string;
  readonly enabled: boolean;
}

class Sought {
  filter: string = $state("");
  breakpoints: readonly Breakpoint[] = $state.raw([]);
}

/** What the developer is looking at and looking for. None of it is part of the replay. */
export class Inspection {
  tab: InspectorTab = $state("Event");
  /** The ids of the game's overlays that are on. */
  readonly overlays: readonly string[] = $derived.by(() =>
    this.parts.now.look.overlays
      .filter(({ id, on }) => this.switched.get(id) ?? this.sentOverlays?.includes(id) ?? on)
      .map(({ id }) => id),
  );
  /** The filter's pattern, while what is typed there is one. */
  readonly pattern: Pattern | undefined = $derived.by(() => {
    try {
      return this.filter.trim() ? parsePattern(this.filter, this.parts.now.vocabulary) : undefined;
    } catch (error) {
      if (error instanceof PatternError) return undefined;
      throw error;
    }
  });
  /** The cell that Why answers for. */
  selected: Position | null = $state.raw(null);
  /** The cell under the pointer: the list lights the events that speak of it. */
  hovered: Position | null = $state.raw(null);
  /** The cells of whatever the pointer is on in a panel: the viewport lights them. */
  highlight: readonly Position[] = $state.raw([]);
  /** The run to a breakpoint. */
  readonly search: Task;

  private readonly parts: Parts;
  private readonly sought = new ByGame(
    () => gameIdOf(this.parts.now.replay.header),
    () => new Sought(),
  );
  /** Both are kept by id, as a game's view may come after them, or change. */
  private sentOverlays: readonly string[] | undefined = $state.raw();
  private readonly switched = new SvelteMap<string, boolean>();

  constructor(parts: Parts) {
    this.parts = parts;
    this.search = new Task((error) => parts.notices.fail(error));
    parts.player.breaksIn = (turn) => this.breaksIn(turn);
  }

  /** The pattern over the event list, as it was typed. */
  get filter(): string {
    return this.sought.current.filter;
  }

  set filter(text: string) {
    this.sought.current.filter = text;
  }

  get breakpoints(): readonly Breakpoint[] {
    return this.sought.current.breakpoints;
  }

  private set breakpoints(breakpoints: readonly Breakpoint[]) {
    this.sought.current.breakpoints = breakpoints;
  }

  get breaksIn(): Finder {
    const conditions = this.breakpoints.filter(({ enabled }) => enabled).map(({ condition }) => condition);
    return finderFor(conditions, this.parts.now.replay);
  }

  reset(): void {
    this.search.cancel();
    this.selected = null;
    this.highlight = [];
  }

  /** An event's own cells. Outside the playhead's turn it has none, as they are cells of another grid. */
  cellsOf(event: AnyEvent): readonly Position[] {
    const { now } = this.parts;
    return eventAt(now.turn, event.seq)
      ? now.vocabulary.cellsOf(event, sizeOfGrid(now.stateAt(event.seq - 1).grid))
      : [];
  }

  /** Picking the selected cell again lets go of it. */
  pick(cell: Position): void {
    this.selected = this.selected && samePosition(this.selected, cell) ? null : cell;
    if (this.selected) this.tab = "Why";
  }

  toggleOverlay(id: string): void {
    this.switched.set(id, !this.overlays.includes(id));
  }

  /** Switches on just the overlays that a sender had on, if they said. Any that this studio lacks are passed over. */
  showOverlays(ids: readonly string[] | undefined): void {
    if (!ids) return;
    this.sentOverlays = ids;
    this.switched.clear();
  }

  breakOn(condition: Condition): void {
    const label = describeCondition(condition);
    this.breakpoints = [
      ...this.breakpoints.filter((other) => other.label !== label),
      { condition, label, enabled: true },
    ];
  }

  breakOnPattern(text: string): void {
    this.breakOn({ pattern: parsePattern(text, this.parts.now.vocabulary) });
  }

  setEnabled(breakpoint: Breakpoint, enabled: boolean): void {
    this.breakpoints = this.breakpoints.map((other) => (other === breakpoint ? { ...other, enabled } : other));
  }

  remove(breakpoint: Breakpoint): void {
    this.breakpoints = this.breakpoints.filter((other) => other !== breakpoint);
  }

  runToBreakpoint(direction: Direction): void {
    const { player, notices, now } = this.parts;
    if (!this.breakpoints.some(({ enabled }) => enabled)) {
      const example = examplePattern(now.vocabulary);
      return notices.info("No breakpoint is on. Type a pattern in the filter, and press “Break on this”.", {
        label: `Break on ${example}`,
        run: () => this.breakOnPattern(example),
      });
    }
    player.pause();
    this.search.run(findNext(now.replay, this.breaksIn, now.position, direction), (seq) => {
      if (seq === undefined) notices.info(`No breakpoint matches ${direction > 0 ? "after" : "before"} this event.`);
      else player.seek(seq);
    });
  }
}
