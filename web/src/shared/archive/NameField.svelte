<!-- A player's name, with the archive's names that hold what has been typed. -->
<script lang="ts">
import type { Contents } from "./contents";
import { namesLike } from "./search";

let { label, contents, value = $bindable() }: { label: string; contents: Contents; value: string } = $props();
const list = $props.id();
const SUGGESTED = 12;
</script>

<label class="field">{label}<input type="text" {list} autocomplete="off" autocapitalize="off" spellcheck="false" bind:value /></label>
<datalist id={list}>
  {#each namesLike(contents, value, SUGGESTED) as name (name)}<option value={name}></option>{/each}
</datalist>
