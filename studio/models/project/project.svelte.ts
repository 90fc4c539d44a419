import { EMPTY, Subject, type Observable } from "rxjs";
import { InputError, messageOf } from "../../../engine/input/index.ts";
import { gameIdOf, usersGame, type OfGame, type ProjectAtHand, type CarriedScript } from "../../../engine/log/index.ts";
import {
  formatFault,
  Locator,
  NEVER_LOADS,
  ProjectError,
  type Edition,
  type Fault,
  type Place,
  type Script,
} from "../../../engine/project/for-studio.ts";
import type { Ruleset } from "../../../engine/rules/index.ts";
import { usersView, type View } from "../../../engine/view/index.ts";
import { loadingEnds } from "../../workers/trial.ts";

interface Loaded<Value> {
  readonly script: Script;
  readonly code: string;
  readonly value: Value;
}

/** The user's own game and view, as last saved. Code that does not load leaves the last that did in force. */
export class Project {
  /** Resolves once the first edition has loaded or failed, or it is known that there is no project. */
  readonly ready: Promise<void>;
  /** What a save has changed, once it is in force. The first edition is not told of. */
  readonly reloaded$ = new Subject<"rules" | "view">();

  /** As the page was last told, whether or not its code has loaded. */
  edition: Edition | undefined = $state.raw();

  private rules: Loaded<Ruleset> | undefined = $state.raw();
  private look: Loaded<View> | undefined = $state.raw();
  private loadFault: Fault | undefined = $state.raw();
  private runFault: Fault | undefined = $state.raw();
  private readonly locator = new Locator();
  private readonly carried: View | undefined;
  private loading: AbortController | undefined;

  /** A page passes `pagesEditions()`. A shared HTML file has none, but may have `carried` its replay's view. */
  constructor(editions$: Observable<Edition> = EMPTY, carried?: View) {
    this.carried = carried;
    let started = false;
    this.ready = new Promise((resolve) => {
      editions$.subscribe({
        next: async (edition) => {
          this.edition = edition;
          const changed = await this.take(edition);
          if (!changed) return;
          if (started) for (const part of changed) this.reloaded$.next(part);
          started = true;
          resolve();
        },
        complete: () => this.loading ?? resolve(),
      });
    });
  }

  get game(): Ruleset | undefined {
    return this.rules?.value;
  }

  /** The game with its file, for a copied command or test to name. */
  get atHand(): ProjectAtHand | undefined {
    return this.rules && { game: this.rules.value, file: this.rules.script.exported.file };
  }

  /** A module that a worker can import. Its default export goes through `usersGame`. */
  get rulesUrl(): string | undefined {
    return this.rules && urlOf(this.rules.script);
  }

  /** The game's file, from the folder in which the studio was started. */
  get file(): string | undefined {
    return this.rules?.script.exported.file;
  }

  /** Why the saved code is not in force, or else where the code in force has thrown. */
  get fault(): Fault | undefined {
    return this.loadFault ?? this.runFault;
  }

  /** Whether the code as it is saved has failed to load. */
  get stale(): boolean {
    return this.loadFault !== undefined;
  }

  viewFor(header: OfGame): View | undefined {
    return this.carried ?? this.lookFor(header)?.value;
  }

  /** The rules and the view as an HTML file carries them, if the log is of this project's game. */
  scriptsFor(header: OfGame): { rules?: CarriedScript; view?: CarriedScript } {
    if (!this.rules || this.game?.id !== gameIdOf(header)) return {};
    const carried = ({ code, script }: Loaded<unknown>): CarriedScript => ({ code, hash: script.hash });
    return { rules: carried(this.rules), ...(this.look && { view: carried(this.look) }) };
  }

  /** The user's own line in a stack, which may come from a worker. */
  locate(stack: string): Place | undefined {
    return this.locator.locate(stack);
  }

  /** Shows a throw, if it came from the user's code, and says whether it did. It takes `{ message, stack }` too. */
  report(error: unknown): boolean {
    const place = this.locator.placeOf(error);
    if (!place) return false;
    const fault = { ...place, message: (error as Partial<Error>).message ?? messageOf(error) };
    // It may be met while a view is being derived, where no state can be written, and again at every frame.
    queueMicrotask(() => {
      if (!this.runFault || formatFault(this.runFault) !== formatFault(fault)) this.runFault = fault;
    });
    return true;
  }

  /** Forgets a reported throw, as a save does. */
  dismiss(): void {
    this.runFault = undefined;
  }

  /** A project's view is for its own game alone. */
  private lookFor(header: OfGame): Loaded<View> | undefined {
    return this.game?.id === gameIdOf(header) ? this.look : undefined;
  }

  /** Gives what it changed, or nothing if a later edition overtook it. */
  private async take(edition: Edition): Promise<("rules" | "view")[] | undefined> {
    this.loading?.abort();
    const { signal } = (this.loading = new AbortController());
    const [rules, look] = await Promise.allSettled([
      this.load(edition.rules, this.rules, usersGame, signal),
      this.load(edition.view, this.look, usersView, signal),
    ]);
    if (signal.aborted) return undefined;
    const failed = [rules, look].find((result) => result.status === "rejected");
    this.loadFault = edition.fault ?? (failed?.reason as ProjectError | undefined)?.fault;
    const changed: ("rules" | "view")[] = [];
    if (rules.status === "fulfilled" && rules.value && rules.value !== this.rules) {
      this.rules = rules.value;
      changed.push("rules");
    }
    if (look.status === "fulfilled" && look.value !== this.look && (look.value || !edition.fault)) {
      this.look = look.value;
      changed.push("view");
    }
    if (changed.length > 0) this.dismiss();
    return changed;
  }

  private async load<Value>(
    script: Script | undefined,
    last: Loaded<Value> | undefined,
    check: (exported: unknown) => Value,
    signal: AbortSignal,
  ): Promise<Loaded<Value> | undefined> {
    if (!script) return undefined;
    if (script.path === last?.script.path) return last;
    const url = urlOf(script);
    let place: Place = { file: script.exported.file };
    try {
      const [code, sourceMap, ends] = await Promise.all([textAt(url), textAt(`${url}.map`), loadingEnds(url, signal)]);
      if (!ends) throw new InputError(NEVER_LOADS);
      this.locator.add(url, sourceMap);
      const module = (await import(/* @vite-ignore */ url)) as { default: unknown };
      place = script.exported;
      return { script, code, value: check(module.default) };
    } catch (error) {
      throw new ProjectError({ ...(this.locator.placeOf(error) ?? place), message: messageOf(error) });
    }
  }
}

function urlOf({ path }: Script): string {
  return new URL(path, document.baseURI).href;
}

async function textAt(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new InputError(`the studio's server does not have its bundle (${response.status}).`);
  return response.text();
}
