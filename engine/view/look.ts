import type { Vocabulary } from "../events/vocabulary.ts";
import { InputError, messageOf } from "../input/errors.ts";
import { stockOverlaysOf } from "./overlays.ts";
import { Palette } from "./palette.ts";
import type { OverlayView, View } from "./view.ts";

interface Overlay extends Required<OverlayView> {
  readonly id: string;
}

/** A function of a view has thrown, or asked for what cannot be drawn. The stock look stands in for it. */
interface ViewFault {
  /** Such as `the effect "charge"`. */
  readonly part: string;
  readonly message: string;
  readonly stack: string;
}

/** How one game is shown: the stock look, with views laid over it in order. */
export class Look extends Palette {
  readonly views: readonly View[];
  /** The views' own, and then the stock ones. */
  readonly overlays: readonly Overlay[];
  /** Data URLs, by the id of a symbol. */
  readonly images: ReadonlyMap<string, string>;
  private reported: readonly ViewFault[] = [];
  private readonly listeners = new Set<(fault: ViewFault) => void>();

  constructor(vocabulary: Vocabulary, views: readonly View[]) {
    super(vocabulary, views);
    this.views = views;
    this.images = this.inlined(new Map(views.flatMap(({ images = {} }) => Object.entries(images))));
    const stock = new Map(Object.entries(stockOverlaysOf(this)));
    const own = new Map(views.flatMap(({ overlays = {} }) => Object.entries(overlays)));
    const ids = [...[...own.keys()].filter((id) => !stock.has(id)), ...stock.keys()];
    this.overlays = ids.flatMap((id) => {
      const overlay = own.get(id) ?? stock.get(id);
      return overlay ? [{ on: false, ...overlay, id }] : [];
    });
  }

  /** The first of each part, in the order in which they were met. */
  get faults(): readonly ViewFault[] {
    return this.reported;
  }

  /** Tells of each new fault, once the frame that met it is done. Gives a function that stops it. */
  onFault(listener: (fault: ViewFault) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  report(part: string, error: unknown): void {
    if (this.reported.some((fault) => fault.part === part)) return;
    const fault = { part, message: messageOf(error), stack: error instanceof Error ? (error.stack ?? "") : "" };
    this.reported = [...this.reported, fault];
    queueMicrotask(() => this.listeners.forEach((listener) => listener(fault)));
  }

  /** A shared file must hold all that it shows, and never causes a request. */
  private inlined(images: Map<string, string>): Map<string, string> {
    for (const [id, url] of images) {
      if (url?.startsWith("data:image/")) continue;
      images.delete(id);
      if (url === undefined) continue;
      this.report(`the image of ${id}`, new InputError('import its file, as in `import coin from "./coin.png"`.'));
    }
    return images;
  }
}
