<script lang="ts">
  import { EASINGS, type Easing, type NamedEasing } from "../../../engine/declare/index.ts";
  import { CURVE_LIKE } from "./curve.ts";
  import CurveEditor from "./CurveEditor.svelte";

  interface Props {
    label: string;
    easing: Easing;
    /** Names the thing that the easing is for. */
    subject: string;
    /** While its curve is dragged, and with nothing if that is taken back. */
    onpreview: (easing?: Easing) => void;
    onchange: (easing: Easing) => void;
  }

  const { label, easing, subject, onpreview, onchange }: Props = $props();

  function choose(name: string): void {
    if (name !== "curve") onchange(name as NamedEasing);
    else if (typeof easing === "string") onchange(CURVE_LIKE[easing]);
  }
</script>

<label class="row muted">
  {label}
  <select
    value={typeof easing === "string" ? easing : "curve"}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#each EASINGS as name (name)}<option>{name}</option>{/each}
    <option>curve</option>
  </select>
</label>
{#if typeof easing !== "string"}<CurveEditor curve={easing} {subject} {onpreview} {onchange} />{/if}
