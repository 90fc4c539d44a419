import { field, type Feature } from "../../../define/index.ts";
import { checkOf, forceFault, Forcing, LIMITS, NONE, quote, unknown } from "../../../define/raw.ts";
import type {
  AnyForce,
  FieldError,
  FieldPath,
  Flat,
  ForceControl,
  ForcedGrid,
  Forces,
  Grid,
  Trace,
  ValuesOf,
} from "../../../define/raw.ts";
import type { TarotConfig } from "../config/fields.ts";
import { COLS, ROWS, tarotOf } from "../constants.ts";
import type { Rulebook } from "./rulebook.ts";

const FORCED_TAROT = {
  tarotType: field.text({ max: LIMITS.nameLength }),
  columns: field.list(field.whole({ max: COLS - 1 }), { min: 1 }),
};

const FORCE_FIELDS = {
  tarots: field.optional(
    field.list(field.object(FORCED_TAROT), { about: "The paid spin's tarots, in place of the roll." }),
  ),
};

export type Force = Flat<ValuesOf<typeof FORCE_FIELDS> & AnyForce>;

/** One forced tarot, with a switch. */
export type ForceConfig = Flat<ValuesOf<typeof FORCED_TAROT> & { readonly enabled?: boolean }>;

const checkForceConfig = checkOf(field.object({ ...FORCED_TAROT, enabled: field.optional(field.flag()) }), {
  symbols: [],
  features: [],
  modes: [],
});

const USUAL_COLUMNS = [1, 3];

const usualForce = (tarotType: string): Force => ({ tarots: [{ tarotType, columns: USUAL_COLUMNS }] });

/** The forces of a slot with these features. */
export function forcesWith(features: readonly Feature[]): Forces {
  const controls = ({ symbols }: TarotConfig): ForceControl[] => {
    const cards = symbols
      .filter(({ tier }) => tier === "TAROT")
      .map(({ id }) => ({ id, title: features.find((feature) => tarotOf(feature.id) === id)?.title ?? id }));
    return [{ kind: "columns", label: "Tarots", cards, cols: COLS, usual: USUAL_COLUMNS, force: forceOfPlaced }];
  };
  return { ...TAROT_FORCES, controls, shorthand: shorthandOf(features) };
}

function forceOfPlaced(placed: readonly (string | null)[]): Force {
  const tarots = [...new Set(placed)].filter((tarot) => tarot !== null);
  const columnsOf = (tarot: string): number[] => placed.flatMap((other, col) => (other === tarot ? [col] : []));
  return { tarots: tarots.map((tarotType) => ({ tarotType, columns: columnsOf(tarotType) })) };
}

const TAROT_FORCES: Omit<Forces, "controls" | "shorthand"> = {
  fields: FORCE_FIELDS,
  paintedOver: ["tarots"],
  ofFeatures: ({ symbols, tarots }: TarotConfig): Force[] =>
    tarots.priority
      .map(tarotOf)
      .filter((tarotType) => symbols.some(({ id, tier }) => id === tarotType && tier === "TAROT"))
      .map(usualForce),
  adopt(value) {
    if (typeof value !== "object" || value === null || !("tarotType" in value || "enabled" in value)) return value;
    // One that is switched off is often left unfinished, with no columns.
    if ("enabled" in value && value.enabled === false) return undefined;
    const { tarotType, columns } = checkForceConfig(value) as ForceConfig;
    return { tarots: [{ tarotType, columns }] };
  },
};

/** A tarot and its columns, or a feature's id for its tarot on the usual columns. */
function shorthandOf(features: readonly Feature[]): NonNullable<Forces["shorthand"]> {
  return {
    hint: "a tarot and its columns, as in T_CUPS:0,3, nor a feature, as in CUPS",
    read(text) {
      if (features.some(({ id }) => id === text)) return usualForce(tarotOf(text));
      const [, tarotType, columns] = /^(.+):\s*(\d+(?:\s*,\s*\d+)*)$/.exec(text) ?? [];
      return columns === undefined ? undefined : { tarots: [{ tarotType, columns: columns.split(",").map(Number) }] };
    },
    write({ tarots = [], grids, draws }: Force) {
      const short = tarots.length > 0 && !grids && !draws && tarots.every(({ tarotType }) => /^\w+$/.test(tarotType));
      return short ? tarots.map(({ tarotType, columns }) => `${tarotType}:${columns.join()}`) : undefined;
    },
  };
}

/** For each column, the tarot that stands in it: none yet. */
export function noTarots(): number[] {
  return [NONE, NONE, NONE, NONE, NONE];
}

/** Adds the slot's own: forced tarots, and tarot columns in a forced grid. */
export class TarotForcing extends Forcing {
  private readonly rules: Rulebook;
  /** The paid spin's forced tarot in each column. */
  private readonly tarots: number[] | undefined;

  constructor(rules: Rulebook, force: Force = {}, trace?: Trace) {
    super(rules.ids, force, trace);
    this.rules = rules;
    this.tarots = force.tarots && this.readTarots(force.tarots);
  }

  /** The paid spin's tarots, in place of those rolled. */
  overwriteTarots(tarots: number[]): void {
    if (this.spin === 0 && this.tarots) for (let col = 0; col < COLS; col++) tarots[col] = this.tarots[col]!;
  }

  /** What lands, in place of the reels and tarots drawn. `tarots` is absent in a spin where none can land. */
  overwriteGrid(grid: Grid, tarots: number[] | undefined): void {
    const painted = this.takeGrid(grid);
    if (painted) this.paint(grid, painted, tarots);
  }

  private paint(grid: Grid, { symbols: columns, path }: ForcedGrid, tarots: number[] | undefined): void {
    columns.forEach((symbols, col) => {
      grid.symbols.set(symbols, grid.cellAt(col, 0));
      const tarot = symbols.find((symbol) => this.rules.tierOf(symbol) === "TAROT") ?? NONE;
      const forcedTarot = (this.spin === 0 ? this.tarots?.[col] : undefined) ?? NONE;
      if (tarot !== NONE) {
        const [id, place] = [quote(this.ids[tarot]), [...path, col]];
        if (!tarots) throw forceFault(place, `holds ${id}, but no tarot lands in spin ${this.spin}.`);
        if (symbols.some((symbol) => symbol !== tarot)) {
          throw forceFault(place, `is a partial tarot column: ${id} must fill all ${ROWS} cells.`);
        }
        if (forcedTarot !== NONE && forcedTarot !== tarot) throw this.twoTarots(place, col, forcedTarot, tarot);
      }
      if (tarots) tarots[col] = tarot === NONE ? forcedTarot : tarot;
    });
  }

  protected override overwrites(name: string): boolean {
    const painted = this.waitingGrid() >= 0;
    if (name.startsWith("tarots.")) return painted || (this.spin === 0 && this.tarots !== undefined);
    return painted && name === "reels.symbol";
  }

  private readTarots(forced: NonNullable<Force["tarots"]>): number[] {
    const tarots = noTarots();
    const tarotIds = this.rules.tarots.outcomes.map((symbol) => this.ids[symbol]!);
    forced.forEach(({ tarotType, columns }, at) => {
      if (!tarotIds.includes(tarotType)) {
        throw forceFault(["tarots", at, "tarotType"], unknown("tarot", tarotType, tarotIds));
      }
      const tarot = this.ids.indexOf(tarotType);
      for (const col of columns) {
        if (tarots[col] !== NONE) throw this.twoTarots(["tarots", at, "columns"], col, tarots[col]!, tarot);
        tarots[col] = tarot;
      }
    });
    return tarots;
  }

  private twoTarots(path: FieldPath, col: number, first: number, second: number): FieldError {
    const { ids } = this;
    return forceFault(path, `two tarots on column ${col}: ${quote(ids[first])} and ${quote(ids[second])}.`);
  }
}
