<script lang="ts" generics="Option extends { label: string }">
  let {
    legend,
    options,
    chosen = $bindable(),
  }: { legend: string; options: readonly Option[]; chosen: Option } = $props();
  const name = $props.id();
</script>

<fieldset class="row wrap">
  <legend class="muted">{legend}</legend>
  {#each options as option (option.label)}
    <label class="row">
      <input type="radio" {name} checked={option.label === chosen.label} onchange={() => (chosen = option)} />
      {option.label}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 6px 18px;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 4px;
    padding: 0;
  }

  label {
    gap: 6px;
    min-height: 24px;
  }
</style>
