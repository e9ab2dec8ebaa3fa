<script lang="ts">
import { untrack } from "svelte";
import { gameName, optionsOf } from "../../base/api/catalogue";
import { ask, reasonOf } from "../../base/api/client";
import type { Line, Message, View } from "../../base/api/types";
import { t } from "../../base/i18n/language.svelte";
import { go, rename, route } from "../../base/route.svelte";
import { archiveAddress, archivedAddress } from "../../shared/archive/address";
import type { Contents } from "../../shared/archive/contents";
import MoveTable from "../../shared/archive/MoveTable.svelte";
import NameField from "../../shared/archive/NameField.svelte";
import { type Found, gamesIn, search, sum } from "../../shared/archive/search";
import Button from "../../shared/ui/Button.svelte";
import ErrorMessage from "../../shared/ui/ErrorMessage.svelte";
import GameRow from "../../shared/ui/GameRow.svelte";

const { contents }: { contents: Contents } = $props();
const PAGE = 30;
const SIDES = ["", "south", "north"] as const;
const RESULTS = ["", "won", "lost", "south", "draw", "north", "none"] as const;
const SIGNS = { south: "1–0", draw: "½–½", north: "0–1", none: "*" };

const { query } = untrack(route);
const given = (name: string) => query.get(name) ?? "";
const fields = $state({
  player: given("player"),
  opponent: given("opponent"),
  side: SIDES.find((side) => side === given("side")) ?? "",
  result: RESULTS.find((result) => result === given("result")) ?? "",
  game: given("game"),
  position: given("position"),
});
let listed = $state(PAGE);
let shown = $state.raw<{ found: Found; line?: Line; view?: View }>();
let failure = $state.raw<Message | null>(null);

const games = $derived([...new Set([...gamesIn(contents), fields.game])].filter(Boolean));
const game = $derived(games.length === 1 ? (games[0] as string) : fields.game);
const hasPlayer = $derived(!!(fields.player.trim() || fields.opponent.trim()));
const results = $derived(RESULTS.filter((result) => hasPlayer || (result !== "won" && result !== "lost")));

const titleOf = (game: string) =>
  [gameName(game), ...Object.entries(optionsOf(game)).map((pair) => pair.join("="))].join(" ");

async function look(signal: AbortSignal) {
  const { player, opponent, side } = fields;
  const [position, most] = [fields.position.trim(), listed];
  const line = game && position ? { game, start: position, moves: [] } : undefined;
  const filter = {
    game,
    line,
    player,
    opponent,
    side: hasPlayer ? side : "",
    result: results.includes(fields.result) ? fields.result : "",
  } as const;
  try {
    const [found, view] = await Promise.all([search(filter, most, signal), line && ask({ ask: "view", line }, signal)]);
    if (!signal.aborted) [shown, failure] = [{ found, line, view }, null];
  } catch (error) {
    if (!signal.aborted) [shown, failure] = [undefined, reasonOf(error)];
  }
}

async function follow(line: Line, move: string) {
  await ask({ ask: "view", line: { ...line, moves: [move] } }).then(
    ({ position }) => (fields.position = position),
    (error) => (failure = reasonOf(error)),
  );
}

$effect(() => {
  const task = new AbortController();
  if (contents.revision) look(task.signal);
  return () => task.abort();
});

$effect(() => {
  rename(archiveAddress({ ...fields, game: fields.position ? game : fields.game }));
  listed = PAGE;
});
</script>

<div class="fields" role="search">
  <NameField label={t("archive-player")} {contents} bind:value={fields.player} />
  <NameField label={t("archive-opponent")} {contents} bind:value={fields.opponent} />
  <label class="field">
    {t("archive-side")}
    <select disabled={!hasPlayer} bind:value={fields.side}>
      {#each SIDES as side (side)}<option value={side}>{t(`archive-side.${side || "any"}`)}</option>{/each}
    </select>
  </label>
  <label class="field">
    {t("archive-result")}
    <select bind:value={() => (results.includes(fields.result) ? fields.result : ""), (result) => (fields.result = result)}>
      {#each results as result (result)}<option value={result}>{t(`archive-result.${result || "any"}`)}</option>{/each}
    </select>
  </label>
  {#if games.length > 1}
    <label class="field whole">
      {t("home-game")}
      <select bind:value={fields.game}>
        <option value="">{t("archive-any-game")}</option>
        {#each games as each (each)}<option value={each}>{titleOf(each)}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="field whole">
    {t("archive-position")}
    <input type="text" disabled={!game} placeholder={t(game ? "archive-position.how" : "archive-position.first")} autocomplete="off" autocapitalize="off" spellcheck="false" bind:value={fields.position} />
  </label>
</div>
{#if game}
  <Button icon="lens" href="#/analysis/1?{new URLSearchParams({ game, ...(shown?.view && { start: shown.view.position }), moves: '' })}">{t("archive-on-board")}</Button>
{/if}
<ErrorMessage reason={failure} />
{#if shown}
  {const { found, line, view } = $derived(shown)}
  {const [south, draw, north] = $derived(found.tally)}
  <p class="total" role="status">
    <b>{t("archive-count", { count: sum(found.tally) })}</b>
    {#if south + draw + north}<span class="aside">{t("archive-totals", { south, draw, north })}</span>{/if}
  </p>
  {#if line && view?.turn && found.moves.length}
    <MoveTable moves={found.moves} {view} mover={view.turn} near="south" onpick={(move) => follow(line, move)} />
  {/if}
  {#if found.games.length}
    <ul class="paper stack" aria-label={t("archive-games")}>
      {#each found.games as hit (hit.id)}
        <li class="inline">
          <GameRow
            title="{hit.south || '?'} – {hit.north || '?'}"
            details={[titleOf(hit.game), t("saved-moves", { count: hit.length }), hit.date]}
            result={SIGNS[hit.result]}
            onclick={() => go(archivedAddress(hit.id, line))}
          />
        </li>
      {/each}
    </ul>
    {#if sum(found.tally) > found.games.length}<Button onclick={() => (listed += 2 * PAGE)}>{t("ui-show-more")}</Button>{/if}
  {/if}
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .total {
    display: grid;
    text-align: center;
  }
  ul {
    gap: 0.5rem;
    padding: 0.75rem;
    border-radius: 1.25rem;
  }
</style>
