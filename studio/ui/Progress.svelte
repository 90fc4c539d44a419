<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1. */
    value: number;
    oncancel: () => void;
  }

  const { label, value, oncancel }: Props = $props();
</script>

<div class="row">
  <span class="muted">{label}</span>
  <progress class="grow" aria-label={label} {value}></progress>
  <button onclick={oncancel}>Cancel</button>
</div>
