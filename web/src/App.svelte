<script lang="ts">
import type { Component } from "svelte";
import { reasonOf, unreachable } from "./api/door";
import { isTravel } from "./edition";
import HomeScreen from "./home/HomeScreen.svelte";
import { useMessages } from "./i18n/language.svelte";
import PlayScreen from "./play/PlayScreen.svelte";
import { route } from "./route.svelte";
import { wakeSound } from "./sound/sound";
import Notices from "./ui/Notices.svelte";
import Trouble from "./ui/Trouble.svelte";

/** Settles when the engine has said what it offers. */
const { loaded }: { loaded: Promise<void> } = $props();

/** What the travel edition shows for a screen that needs the program. */
const needsProgram = () => import("./travel/ProgramScreen.svelte");

const deskMessages = ["desk", "tournament", "rooms", "network", "worksheets"];

/** Only the first screen and the game come with the page; the others are fetched when they are wanted. */
const screens = new Map<string, () => Promise<{ default: Component }>>([
  ["", async () => ({ default: HomeScreen })],
  ["play", async () => ({ default: PlayScreen })],
  ["choose", () => import("./home/ChooserScreen.svelte")],
  ["games", () => import("./shelf/ShelfScreen.svelte")],
  ["link", () => import("./shelf/LinkScreen.svelte")],
  ["review", () => withMessages(import("./review/ReviewScreen.svelte"), "coach")],
  ["analysis", () => withMessages(import("./analysis/AnalysisScreen.svelte"), "coach")],
  ["rules", () => withMessages(import("./guide/GuideScreen.svelte"), "guide")],
  [
    "together",
    isTravel ? needsProgram : () => withMessages(import("./rooms/TogetherScreen.svelte"), "rooms", "network"),
  ],
  ["room", isTravel ? needsProgram : () => withMessages(import("./rooms/RoomScreen.svelte"), "rooms", "network")],
  ["network", isTravel ? needsProgram : () => withMessages(import("./network/NetworkScreen.svelte"), "network")],
  ["learn", () => withMessages(import("./lessons/LearnScreen.svelte"), "lessons", "exercise", "progress")],
  ["lesson", () => withMessages(import("./lessons/LessonScreen.svelte"), "lessons", "exercise", "hand")],
  ["puzzles", () => withMessages(import("./puzzles/PuzzlesScreen.svelte"), "puzzles", "exercise")],
  ["puzzle", () => withMessages(import("./puzzles/PuzzleScreen.svelte"), "puzzles", "exercise")],
  ["worksheets", () => withMessages(import("./worksheets/WorksheetsScreen.svelte"), "worksheets", "puzzles", "guide")],
  ["children", () => withMessages(import("./progress/ChildrenScreen.svelte"), "progress")],
  ["desk", isTravel ? needsProgram : () => withMessages(import("./desk/DeskScreen.svelte"), ...deskMessages)],
  ["pupil", isTravel ? needsProgram : () => withMessages(import("./desk/pupil/PupilScreen.svelte"), ...deskMessages)],
  [
    "projector",
    isTravel ? needsProgram : () => withMessages(import("./desk/projector/ProjectorScreen.svelte"), ...deskMessages),
  ],
  [
    "prints",
    isTravel ? needsProgram : () => withMessages(import("./desk/prints/PrintsScreen.svelte"), ...deskMessages),
  ],
  ["bot", isTravel ? needsProgram : () => withMessages(import("./bot/BotScreen.svelte"), "bot")],
]);

/** A screen that has files of messages of its own is not drawn without them. */
async function withMessages<Screen>(screen: Promise<Screen>, ...files: string[]): Promise<Screen> {
  return (await Promise.all([screen, useMessages(...files)]))[0];
}

async function load(name: string): Promise<Component> {
  await loaded;
  const screen = await screens
    .get(name)?.()
    .catch(() => Promise.reject(unreachable()));
  return screen?.default ?? HomeScreen;
}

const reload = () => location.reload();
</script>

<svelte:window onclick={wakeSound} onkeydown={wakeSound} />

<Notices />
{#key route()}
  <svelte:boundary>
    {#await load(route().screen) then Screen}
      <Screen />
    {:catch error}
      <Trouble reason={reasonOf(error)} retry={reload} />
    {/await}
    {#snippet failed(error)}<Trouble reason={reasonOf(error)} retry={reload} />{/snippet}
  </svelte:boundary>
{/key}
