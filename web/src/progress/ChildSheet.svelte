<!-- The learner's name and picture. -->
<script lang="ts">
import { t } from "../i18n/language.svelte";
import Button from "../ui/Button.svelte";
import Choice from "../ui/Choice.svelte";
import Confirm from "../ui/Confirm.svelte";
import Sheet from "../ui/Sheet.svelte";
import { animals, NAME_LENGTH } from "./child";
import { changeLearner, childName, learner, removeChild } from "./children.svelte";
import Portrait from "./Portrait.svelte";

const { onclose }: { onclose: () => void } = $props();
let removing = $state(false);
</script>

{#if removing}
  <Confirm
    question={t("progress-remove-question", { name: childName(learner()) })}
    icon="trash"
    action={t("shelf-delete")}
    onconfirm={() => removeChild(learner().id)}
    {onclose}
  />
{:else}
  <Sheet title={t("progress-edit")} {onclose}>
    <div class="animals">
      <Choice
        label={t("progress-picture")}
        options={animals}
        value={learner().animal}
        name={(animal) => t(`animal-${animal}`)}
        onchange={(animal) => changeLearner(() => ({ animal }))}
      >
        {#snippet picture(animal)}<Portrait {animal} />{/snippet}
      </Choice>
    </div>
    <input
      type="text"
      maxlength={NAME_LENGTH}
      aria-label={t("progress-name")}
      placeholder={t("progress-name")}
      value={learner().name}
      oninput={({ currentTarget }) => changeLearner(() => ({ name: currentTarget.value.slice(0, NAME_LENGTH) }))}
      onkeyup={({ key }) => key === "Enter" && onclose()}
    />
    <Button primary icon="check" onclick={onclose}>{t("ui-done")}</Button>
    <Button icon="trash" onclick={() => (removing = true)}>{t("shelf-delete")}</Button>
  </Sheet>
{/if}

<style>
  .animals {
    --avatar: 3.4rem;
  }
  .animals :global(fieldset > div) {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
</style>
