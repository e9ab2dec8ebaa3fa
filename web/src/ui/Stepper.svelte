<script lang="ts">
import { t } from "../i18n/language.svelte";
import IconButton from "./IconButton.svelte";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onchange: (value: number) => void;
}

const { label, value, min, max, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <b>{label}</b>
  <IconButton icon="minus" label={t("ui-fewer")} disabled={value <= min} onclick={() => onchange(value - 1)} />
  <output>{value}</output>
  <IconButton icon="plus" label={t("ui-more")} disabled={value >= max} onclick={() => onchange(value + 1)} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }
  b {
    flex: 1;
    font-weight: 800;
  }
  output {
    width: 2.5rem;
    font-size: 1.25rem;
    font-weight: 850;
    text-align: center;
  }
</style>
