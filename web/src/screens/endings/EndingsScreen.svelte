<!-- `#/endings`: the game and the size of the endings to train on. -->
<script lang="ts">
import { gameName } from "../../base/api/catalogue";
import { t } from "../../base/i18n/language.svelte";
import { rename, route } from "../../base/route.svelte";
import Tiles, { type Tile } from "../../shared/exercise/Tiles.svelte";
import { setup } from "../../shared/setup/setup.svelte";
import Choice from "../../shared/ui/Choice.svelte";
import Page from "../../shared/ui/Page.svelte";

const GAMES = ["oware", "toguz", "bestemshe"];
const SEEDS = [4, 6, 8, 10, 12];

let game = $state(GAMES.find((name) => name === (route().query.get("game") ?? setup.game)) ?? "oware");
const tiles = $derived(
  SEEDS.map(
    (seeds): Tile => ({
      href: `#/ending/${game}?seeds=${seeds}`,
      picture: "finish",
      title: t("endings-seeds", { seeds }),
    }),
  ),
);

$effect(() => rename(`#/endings?game=${game}`));
</script>

<Page title={t("puzzle-endings")} width="34rem">
  <p>{t("endings-about")}</p>
  <Choice label={t("home-game")} options={GAMES} value={game} name={gameName} onchange={(chosen) => (game = chosen)} hideLabel />
  <Tiles {tiles} wide />
</Page>

<style>
  p {
    text-align: center;
  }
</style>
