<!-- A cubic Bézier with two handles to drag: time runs to the right, and progress upwards. -->
<script lang="ts">
  import type { Curve } from "../../../engine/declare/index.ts";
  import TextField from "../../ui/TextField.svelte";
  import { handleOf, parseCurve, withHandle, type Handle } from "./curve.ts";
  import { followPointer } from "./drag.ts";

  interface Props {
    curve: Curve;
    /** Names the thing that the curve is for. */
    subject: string;
    /** During a drag, and with nothing if that is taken back. */
    onpreview: (curve?: Curve) => void;
    onchange: (curve: Curve) => void;
  }

  const { curve, subject, onpreview, onchange }: Props = $props();
  const HANDLES = [0, 1] as const;
  const ARROWS: Readonly<Record<string, [number, number]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };
  /** Room above and below, to overshoot into. */
  const MARGIN = 0.3;

  let plot: HTMLElement;
  /** The scale holds still under the hand. */
  let held: { low: number; high: number } | undefined = $state.raw();
  const { low, high } = $derived(
    held ?? { low: Math.min(-MARGIN, curve[1], curve[3]), high: Math.max(1 + MARGIN, curve[1], curve[3]) },
  );
  /** From 0 at the top to 100. */
  const down = (y: number): number => (100 * (high - y)) / (high - low);
  const point = (x: number, y: number): string => `${100 * x} ${down(y)}`;
  const [first, second] = $derived([point(curve[0], curve[1]), point(curve[2], curve[3])]);

  function grab(press: PointerEvent, handle: Handle): void {
    if (press.button !== 0) return;
    const { width, height } = plot.getBoundingClientRect();
    const { x, y } = handleOf(curve, handle);
    let dragged = curve;
    held = { low, high };
    followPointer(press, {
      move(dx, { clientY }) {
        const up = ((press.clientY - clientY) / height) * (high - low);
        onpreview((dragged = withHandle(dragged, handle, x + dx / width, y + up)));
      },
      end() {
        held = undefined;
        onchange(dragged);
      },
      cancel() {
        held = undefined;
        onpreview();
      },
    });
  }

  function nudge(key: KeyboardEvent, handle: Handle): void {
    const arrow = ARROWS[key.key];
    if (!arrow) return;
    key.preventDefault();
    const { x, y } = handleOf(curve, handle);
    const step = key.shiftKey ? 0.1 : 0.01;
    onchange(withHandle(curve, handle, x + arrow[0] * step, y + arrow[1] * step));
  }
</script>

<div class="frame">
  <div class="plot" role="group" aria-label="Curve" bind:this={plot}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="bounds" d="M{point(0, 0)}H100V{down(1)}H0Z" />
      <path class="arms" d="M{point(0, 0)}L{first}M{point(1, 1)}L{second}" />
      <path class="curve" d="M{point(0, 0)}C{first} {second} {point(1, 1)}" />
    </svg>
    {#each HANDLES as handle (handle)}
      {const { x, y } = $derived(handleOf(curve, handle))}
      <button
        aria-label="{handle === 0 ? 'First' : 'Second'} handle, at {x}, {y}"
        title="Drag it, or use the arrow keys"
        style:left="{100 * x}%"
        style:top="{Math.max(0, Math.min(down(y), 100))}%"
        onpointerdown={(press) => grab(press, handle)}
        onkeydown={(key) => nudge(key, handle)}
      ></button>
    {/each}
  </div>
</div>
<label class="row muted">
  Four numbers
  <TextField key="{subject}: curve" value={curve.join(", ")} apply={(text) => onchange(parseCurve(text))} />
</label>

<style>
  .frame {
    padding: 9px 16px;
    overflow: hidden;
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--backdrop);
  }

  .plot {
    position: relative;
    height: 104px;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  .bounds {
    fill: var(--panel);
    stroke: var(--line);
  }

  .arms {
    stroke: var(--faint);
  }

  .curve {
    stroke: var(--accent);
    stroke-width: 2;
  }

  .plot button {
    position: absolute;
    width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: radial-gradient(circle, var(--gold) 5px, transparent 6px);
    cursor: grab;
    touch-action: none;
    translate: -50% -50%;
  }
</style>
