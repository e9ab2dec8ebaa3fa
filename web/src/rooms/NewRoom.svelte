<!-- Opens a room for the game and the house rules that the first screen remembers. -->
<script lang="ts">
import { catalogue } from "../api/catalogue";
import { ask } from "../api/door";
import { call } from "../api/rest";
import { opponent } from "../api/sides";
import type { HeadStart } from "../api/types";
import HouseRules from "../home/HouseRules.svelte";
import { Preview } from "../home/preview.svelte";
import { changeSetup, chosenEntry, setup } from "../home/setup.svelte";
import { drawChosen } from "../home/start";
import { t } from "../i18n/language.svelte";
import { go } from "../route.svelte";
import { Attempt } from "../ui/attempt.svelte";
import Button from "../ui/Button.svelte";
import Fault from "../ui/Fault.svelte";
import ClockChoice from "./ClockChoice.svelte";
import NameField from "./NameField.svelte";
import { freshToken, keepSeat, roomAddress } from "./seats";
import type { Clock, Order } from "./types";

const games = catalogue.games.filter(({ players }) => players === 2).map(({ name }) => name);
if (!games.includes(chosenEntry().name)) changeSetup({ game: games[0] });
const entry = $derived(chosenEntry());
const preview = new Preview();
const opening = new Attempt();
let clock = $state.raw<Clock | null>(null);
let areRulesOpen = $state(false);

async function open() {
  const { game, terms, fairStart } = await drawChosen();
  const { headStart, near: side } = terms;
  const startWith = async (headStart: HeadStart | null) => (await ask({ ask: "start", game, headStart })).position;
  const start = fairStart ?? (await startWith(headStart));
  const rematchStart = headStart && (await startWith({ ...headStart, player: opponent(headStart.player) }));
  const order: Order = { game, start, rematchStart, clock, side, token: freshToken(), name: setup.names[0] };
  const { id } = await call<{ id: string }>("POST", "api/rooms", order);
  keepSeat({ id, token: order.token, game });
  go(roomAddress(id));
}
</script>

<div class="row">
  <select aria-label={t("home-game")} value={entry.name} onchange={(event) => changeSetup({ game: event.currentTarget.value })}>
    {#each games as name (name)}<option value={name}>{t(`game-${name}`)}</option>{/each}
  </select>
  <Button icon="sliders" onclick={() => (areRulesOpen = true)}>{t("house-title")}</Button>
</div>
<NameField />
<ClockChoice bind:clock />
<Fault reason={opening.trouble} />
<Button primary icon="play" onclick={() => opening.run(open)}>{t("room-open")}</Button>

{#if areRulesOpen}
  <HouseRules
    {entry}
    fairStarts={preview.fairStarts}
    layout={preview.view.layout}
    refusal={preview.refusal}
    remote
    onclose={() => (areRulesOpen = false)}
  />
{/if}

<style>
  select {
    font-weight: 800;
  }
  .row > :global(*) {
    flex: auto;
  }
</style>
