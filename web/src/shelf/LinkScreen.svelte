<script lang="ts">
import { redirect, route } from "../route.svelte";
import { Attempt } from "../ui/attempt.svelte";
import Trouble from "../ui/Trouble.svelte";
import { recordInLink } from "./link";
import { keepRecord } from "./records";
import { addressOf } from "./saved";

const opening = new Attempt();
const { argument, query } = route();
opening.run(async () => redirect(addressOf(await keepRecord(recordInLink(argument, query)))));
</script>

{#if opening.trouble}<Trouble reason={opening.trouble} />{/if}
