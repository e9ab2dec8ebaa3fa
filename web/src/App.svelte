<script lang="ts">
import type { Component } from "svelte";
import { useGame } from "./base/api/catalogue";
import { reasonOf } from "./base/api/client";
import { isTravel } from "./base/edition";
import { useMessages } from "./base/i18n/language.svelte";
import { rename, reopen, route } from "./base/route.svelte";
import HomeScreen from "./screens/home/HomeScreen.svelte";
import PlayScreen from "./screens/play/PlayScreen.svelte";
import { cards } from "./shared/card/cards.svelte";
import { chooseGame, setup } from "./shared/setup/setup.svelte";
import { wakeSound } from "./shared/sound/sound";
import ErrorScreen from "./shared/ui/ErrorScreen.svelte";
import Loading from "./shared/ui/Loading.svelte";
import Notices from "./shared/ui/Notices.svelte";

/** Settles when the engine has said what it offers. */
const { connect }: { connect: () => Promise<void> } = $props();

/** What the travel edition shows for a screen that needs the program. */
const needsProgram = () => import("./screens/program/ProgramScreen.svelte");

/** Chosen here, since the bundler keeps every import of the markup, and the site must not have this one. */
const loadSyncing = isTravel ? undefined : () => import("./shared/card/Syncing.svelte");

const deskMessages = ["desk", "desk-devices", "desk-roster", "tournament", "rooms", "network", "worksheets"];
const homeworkMessages = ["homework", "lessons", "puzzles", "exercise", "progress", "message"];
const teachingMessages = [...homeworkMessages, "teaching", "belts", "worksheets", "motifs"];
const classMessages = [...deskMessages, "desk-class", "desk-club", "study"];
const endingsMessages = ["endings", "puzzles", "exercise"];
const cardMessages = [
  ...deskMessages,
  "desk-card",
  "desk-club",
  "belts",
  "homework",
  "puzzles",
  "exercise",
  "progress",
];

/** Only the first screen and the game come with the page; the others are fetched when they are wanted. */
const screens = new Map<string, () => Promise<{ default: Component }>>([
  ["", async () => ({ default: HomeScreen })],
  ["play", async () => ({ default: PlayScreen })],
  ["choose", () => withMessages(import("./screens/chooser/ChooserScreen.svelte"), "library", "first-turn")],
  ["games", () => withMessages(import("./screens/games/GamesScreen.svelte"), "study", "archive")],
  ["study", () => withMessages(import("./screens/study/StudyScreen.svelte"), "study", "coach", "worksheets")],
  ["link", () => import("./screens/games/LinkScreen.svelte")],
  ["move", () => withMessages(import("./screens/message/MoveScreen.svelte"), "message")],
  ["paste", () => withMessages(import("./screens/message/PasteScreen.svelte"), "message")],
  ["review", () => withMessages(import("./screens/review/ReviewScreen.svelte"), "coach", "motifs")],
  ["analysis", () => withMessages(import("./screens/analysis/AnalysisScreen.svelte"), "coach", "study", "archive")],
  ["archive", () => withMessages(import("./screens/archive/ArchiveScreen.svelte"), "archive")],
  ["rules", () => withMessages(import("./screens/guide/GuideScreen.svelte"), "guide", "rulebook", "worksheets")],
  [
    "together",
    isTravel ? needsProgram : () => withMessages(import("./screens/rooms/TogetherScreen.svelte"), "rooms", "network"),
  ],
  [
    "room",
    isTravel ? needsProgram : () => withMessages(import("./screens/rooms/RoomScreen.svelte"), "rooms", "network"),
  ],
  [
    "network",
    isTravel ? needsProgram : () => withMessages(import("./screens/network/NetworkScreen.svelte"), "network"),
  ],
  ["learn", () => withMessages(import("./screens/lessons/LearnScreen.svelte"), "lessons", "exercise", "progress")],
  [
    "lesson",
    () => withMessages(import("./screens/lessons/LessonScreen.svelte"), "lessons", "rulebook", "exercise", "hand"),
  ],
  ["puzzles", () => withMessages(import("./screens/puzzles/PuzzlesScreen.svelte"), "puzzles", "exercise")],
  ["puzzle", () => withMessages(import("./screens/puzzles/PuzzleScreen.svelte"), "puzzles", "exercise", "motifs")],
  [
    "worksheets",
    () =>
      withMessages(
        import("./screens/worksheets/WorksheetsScreen.svelte"),
        "worksheets",
        "puzzles",
        "motifs",
        "guide",
        "rulebook",
      ),
  ],
  ["endings", () => withMessages(import("./screens/endings/EndingsScreen.svelte"), ...endingsMessages)],
  ["ending", () => withMessages(import("./screens/endings/EndingScreen.svelte"), ...endingsMessages)],
  ["workshop", () => withMessages(import("./screens/workshop/WorkshopScreen.svelte"), "workshop", "message")],
  ["children", () => withMessages(import("./screens/children/ChildrenScreen.svelte"), "progress")],
  ["belt", () => withMessages(import("./screens/children/BeltScreen.svelte"), "belts")],
  ["homework", () => withMessages(import("./screens/homework/HomeworkScreen.svelte"), ...homeworkMessages)],
  ["teaching", () => withMessages(import("./screens/teaching/TeachingScreen.svelte"), ...teachingMessages)],
  ["result", () => withMessages(import("./screens/teaching/ResultScreen.svelte"), ...teachingMessages)],
  [
    "course",
    () =>
      withMessages(
        import("./screens/course/CourseScreen.svelte"),
        "course",
        "course-meetings",
        "lessons",
        "worksheets",
      ),
  ],
  ["backup", () => withMessages(import("./screens/children/BackupScreen.svelte"), "backup", "progress")],
  ["take", () => withMessages(import("./screens/take/TakeScreen.svelte"), "take", "network")],
  ["desk", isTravel ? needsProgram : () => withMessages(import("./screens/desk/DeskScreen.svelte"), ...deskMessages)],
  [
    "pupil",
    isTravel ? needsProgram : () => withMessages(import("./screens/desk/pupil/PupilScreen.svelte"), ...deskMessages),
  ],
  [
    "projector",
    isTravel
      ? needsProgram
      : () => withMessages(import("./screens/desk/projector/ProjectorScreen.svelte"), ...deskMessages),
  ],
  [
    "prints",
    isTravel ? needsProgram : () => withMessages(import("./screens/desk/prints/PrintsScreen.svelte"), ...deskMessages),
  ],
  ["card", isTravel ? needsProgram : () => withMessages(import("./screens/card/CardScreen.svelte"), ...cardMessages)],
  [
    "club",
    isTravel
      ? needsProgram
      : () => withMessages(import("./screens/club/ClubScreen.svelte"), ...deskMessages, "desk-club", "desk-host"),
  ],
  [
    "class",
    isTravel ? needsProgram : () => withMessages(import("./screens/class/ClassScreen.svelte"), ...classMessages),
  ],
  [
    "follow",
    isTravel
      ? needsProgram
      : () =>
          withMessages(
            import("./screens/class/FollowScreen.svelte"),
            "desk-class",
            "desk-club",
            "study",
            "rooms",
            "network",
          ),
  ],
  ["bot", isTravel ? needsProgram : () => withMessages(import("./screens/bot/BotScreen.svelte"), "bot")],
]);
if (isTravel) screens.set("licences", () => import("./screens/program/LicencesScreen.svelte"));

/** A screen that has files of messages of its own is not drawn without them. */
async function withMessages<Screen>(screen: Promise<Screen>, ...files: string[]): Promise<Screen> {
  return (await Promise.all([screen, useMessages(...files)]))[0];
}

async function load(name: string): Promise<Component> {
  await connect();
  const asked = !name && route().query.get("game");
  if (asked) await chooseGame(asked).then(() => rename("#/"));
  // If the game that was last chosen cannot be had, the first one takes its place.
  else if (setup.game) await useGame(setup.game).catch(() => {});
  return (await screens.get(name)?.())?.default ?? HomeScreen;
}
</script>

<svelte:window onclick={wakeSound} onkeydown={wakeSound} />

<Notices />
{#if loadSyncing && cards().length}
  <!-- After a failure, the card's screen and the next visit still send the work. -->
  {#await connect().then(loadSyncing) then { default: Syncing }}<Syncing />{:catch}{/await}
{/if}
{#key route()}
  <svelte:boundary>
    {#await load(route().screen)}
      <Loading />
    {:then Screen}
      <Screen />
    {:catch error}
      <ErrorScreen reason={reasonOf(error)} retry={reopen} />
    {/await}
    {#snippet failed(error)}<ErrorScreen reason={reasonOf(error)} retry={reopen} />{/snippet}
  </svelte:boundary>
{/key}
